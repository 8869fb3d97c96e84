//! `tilemu explain`: the rules, in the library's own words.

use std::io::{self, Write};

use tilemu::{Preset, Rule};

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
    const LEVEL_COLUMNS: usize = 10;
    let width = Rule::all().map(|rule| rule.code().len()).max().unwrap_or(0) + 2;
    let headings: Vec<_> = ["default"].into_iter().chain(Preset::all().map(Preset::name)).collect();
    write!(out, "{BLUE}{:width$}", "rule")?;
    headings.iter().try_for_each(|heading| write!(out, "{heading:LEVEL_COLUMNS$}"))?;
    writeln!(out, "broken when{BLUE:#}")?;
    for rule in Rule::all() {
        write!(out, "{BOLD}{rule:width$}{BOLD:#}")?;
        for level in [None].into_iter().chain(Preset::all().map(|preset| preset.level(rule))) {
            let level = level.unwrap_or(rule.default_level());
            write!(out, "{0}{level:LEVEL_COLUMNS$}{0:#}", level_style(level))?;
        }
        let text = rule.broken_when();
        let first_sentence = text.split_inclusive(". ").next().unwrap_or(text);
        writeln!(out, "{}", wrapped(first_sentence, width + headings.len() * LEVEL_COLUMNS))?;
    }
    writeln!(out, "\nRun `tilemu explain RULE` for a rule's source and its fix.")
}

fn explain(rule: Rule, out: &mut impl Write) -> io::Result<()> {
    let level = rule.default_level();
    let style = level_style(level);
    write!(out, "{BOLD}{rule}{BOLD:#} ({style}{level}{style:#} by default")?;
    for (preset, level) in Preset::all().filter_map(|preset| Some((preset, preset.level(rule)?))) {
        write!(out, ", {0}{level}{0:#} in the {preset} preset", level_style(level))?;
    }
    writeln!(out, ")\n\n{}\n", wrapped(rule.broken_when(), 0))?;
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
