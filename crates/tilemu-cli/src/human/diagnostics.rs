//! One report, as a compiler prints it.

use std::{
    io::{self, Write},
    ops::Range,
};

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::{
    outcome::{Excerpt, Finding, Problem, SourceFiles, Unreadable},
    terminal::{MAX_SENTENCE, printable},
};

const EXCERPT_COLUMNS: usize = 160;

/// Quotes the trace `file`. `under` names the profiles that raised it.
pub fn print_finding(
    finding: &Finding,
    file: &str,
    under: Option<String>,
    out: &mut impl Write,
) -> io::Result<()> {
    let quotes = calls_of(finding).map(|(call, kind, lead)| {
        let text = printable(&call.text, EXCERPT_COLUMNS);
        let annotation = kind.span(call_name_span(&text).unwrap_or(0..0));
        quote(file.into(), call.line, text).annotation(annotation.label(format!("{lead}{}", call.when())))
    });
    let report = titled(finding.level, finding.code, &finding.message).elements(quotes);
    let notes = finding.notes.iter().cloned().chain(finding.repeats()).chain(under);
    print(with_remarks(report, notes, &finding.help), out)
}

/// Quotes the program's source in place of its recording, or else names the place.
pub fn print_finding_in_source(
    finding: &Finding,
    sources: &mut SourceFiles,
    under: Option<String>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut report = titled(finding.level, finding.code, &finding.message);
    let mut unquoted = None;
    for (call, kind, lead) in calls_of(finding) {
        let label = format!("{lead}frame {}", call.frame);
        let source = call.source.as_ref();
        if let Some(quoted) = source.and_then(|(path, line)| quote_source(sources, path, *line, kind, &label))
        {
            report = report.element(quoted);
        } else if kind == AnnotationKind::Primary {
            report = report.elements(call.site.as_ref().map(Origin::path));
            let hint = if call.site.is_none() { "; with debug symbols, its line is named" } else { "" };
            unquoted = Some(format!("in {label}{hint}"));
        }
    }
    let notes = unquoted.into_iter().chain(finding.notes.clone()).chain(finding.repeats_by_frame());
    print(with_remarks(report, notes.chain(under), &finding.help), out)
}

pub fn print_problem(problem: &Problem, under: Option<String>, out: &mut impl Write) -> io::Result<()> {
    let Problem { level, code, message, site, notes, help } = problem;
    let quoted = site.as_ref().and_then(|site| site.rsplit_once(':')).and_then(|(path, line)| {
        quote_source(&mut SourceFiles::default(), path, line.parse().ok()?, AnnotationKind::Primary, "")
    });
    let origin = site.as_ref().filter(|_| quoted.is_none()).map(Origin::path);
    let report = titled(*level, code, message).elements(quoted).elements(origin);
    print(with_remarks(report, notes.iter().cloned().chain(under), help), out)
}

pub fn print_unreadable(file: &str, unreadable: &Unreadable, out: &mut impl Write) -> io::Result<()> {
    let Unreadable { message, line, text } = unreadable;
    let Some(line) = *line else { return print_error(&format!("{file}: {message}"), None, out) };
    let quoted = (!text.is_empty()).then(|| {
        let snippet = Snippet::<Annotation<'_>>::source(printable(text, EXCERPT_COLUMNS));
        snippet.line_start(line as usize).fold(false)
    });
    print(Level::ERROR.primary_title(format!("{file}:{line}: {message}")).elements(quoted), out)
}

/// An error that has no code.
pub fn print_error(message: &str, note: Option<&str>, out: &mut impl Write) -> io::Result<()> {
    print(Level::ERROR.primary_title(message).elements(note.map(|note| Level::NOTE.message(note))), out)
}

/// The guilty call and the one that set it up, each with how it is underlined and how its label begins.
fn calls_of(finding: &Finding) -> impl Iterator<Item = (&Excerpt, AnnotationKind, &'static str)> {
    let earlier = finding.earlier.iter().filter(|earlier| earlier.line < finding.at.line);
    let earlier = earlier.map(|call| (call, AnnotationKind::Context, "set up here, "));
    [(&finding.at, AnnotationKind::Primary, "")].into_iter().chain(earlier)
}

fn titled<'a>(level: tilemu::Level, code: &'a str, message: &'a str) -> Group<'a> {
    let level = if level == tilemu::Level::Error { Level::ERROR } else { Level::WARNING };
    Group::with_title(level.primary_title(message).id(code))
}

fn quote<'a>(path: String, line: u64, text: String) -> Snippet<'a, Annotation<'a>> {
    Snippet::source(text).path(path).line_start(line as usize)
}

/// A line of the program, underlined whole, if its file can be read.
fn quote_source<'a>(
    sources: &mut SourceFiles,
    path: &str,
    line: u32,
    kind: AnnotationKind,
    label: &str,
) -> Option<Snippet<'a, Annotation<'a>>> {
    let text = printable(&sources.line(path, line)?, EXCERPT_COLUMNS);
    let annotation = kind
        .span(text.len() - text.trim_start().len()..text.len())
        .label((!label.is_empty()).then(|| label.to_owned()));
    Some(quote(printable(path, MAX_SENTENCE), line.into(), text).annotation(annotation))
}

fn with_remarks<'a>(
    report: Group<'a>,
    notes: impl Iterator<Item = String>,
    help: impl IntoIterator<Item = &'a String>,
) -> Group<'a> {
    let report = report.elements(notes.map(|note| Level::NOTE.message(note)));
    report.elements(help.into_iter().map(|help| Level::HELP.message(help)))
}

/// The stream drops the colours where they are not wanted. Lines are already cut, so the renderer has room to spare.
fn print(report: Group<'_>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", Renderer::styled().term_width(MAX_SENTENCE).render(&[report]))
}

/// The bytes of the value of `"call"`, if the excerpt reaches it.
fn call_name_span(text: &str) -> Option<Range<usize>> {
    let (_, after_key) = text.split_once("\"call\"")?;
    let from_name = after_key.trim_start().strip_prefix(':')?.trim_start().strip_prefix('"')?;
    let start = text.len() - from_name.len();
    Some(start..start + from_name.find('"')?)
}
