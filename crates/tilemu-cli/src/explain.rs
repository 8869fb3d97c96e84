//! `tilemu explain`: the rules, in the library's own words.

use std::io::{self, Write};

use tilemu::Rule;

use crate::{
    names,
    terminal::{BLUE, BOLD, level_style},
};

const COLUMNS: usize = 100;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// A rule's code, such as null-access
    #[arg(value_parser = names::rule)]
    rule: Option<Rule>,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<()> {
    match options.rule {
        Some(rule) => explain(rule, out),
        None => list(out),
    }
}

fn list(out: &mut impl Write) -> io::Result<()> {
    let width = Rule::all().map(|rule| rule.code().len()).max().unwrap_or(0);
    for rule in Rule::all() {
        let (level, text) = (rule.default_level(), rule.broken_when());
        let (style, first_sentence) = (level_style(level), text.split_inclusive(". ").next().unwrap_or(text));
        let summary = wrapped(first_sentence, width + 11);
        writeln!(out, "{BOLD}{rule:width$}{BOLD:#}  {style}{level:7}{style:#}  {summary}")?;
    }
    writeln!(out, "\nRun `tilemu explain RULE` for a rule's source and its fix.")
}

fn explain(rule: Rule, out: &mut impl Write) -> io::Result<()> {
    let level = rule.default_level();
    let style = level_style(level);
    writeln!(out, "{BOLD}{rule}{BOLD:#} ({style}{level}{style:#} by default)\n")?;
    writeln!(out, "{}\n", wrapped(rule.broken_when(), 0))?;
    for (heading, text) in [("effect", rule.consequence()), ("source", rule.source()), ("fix", rule.fix())] {
        writeln!(out, "{BLUE}{heading:>8}{BLUE:#}: {}", wrapped(text, 10))?;
    }
    Ok(())
}

/// Text that starts in column `indent`, with its later lines indented to match.
fn wrapped(text: &str, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if indent + line.len() + word.len() < COLUMNS => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines.join(&format!("\n{:indent$}", ""))
}
