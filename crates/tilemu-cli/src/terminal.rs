//! What every subcommand prints with: styles, safe text, and numbers as people read them.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use tilemu::Level;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::BrightRed.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();

pub fn level_style(level: Level) -> Style {
    match level {
        Level::Error => RED,
        Level::Warning => YELLOW,
        Level::Off => DIM,
    }
}

/// Discards what a reader has stopped reading, so that `| head` changes no exit status.
pub struct IgnoreBrokenPipe<W>(pub W);

fn unless_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(instead),
        result => result,
    }
}

impl<W: Write> Write for IgnoreBrokenPipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

/// The first `max` characters of someone else's text, with any that could drive a terminal or reorder
/// a line escaped.
pub fn printable(text: &str, max: usize) -> String {
    let mut characters = text.chars();
    let mut shown = String::new();
    for character in characters.by_ref().take(max) {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    if characters.next().is_some() { shown + "…" } else { shown }
}

/// The most characters shown of a path or a sentence.
pub const MAX_SENTENCE: usize = 600;
/// The most characters shown of a label.
pub const MAX_LABEL: usize = 120;

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// `1 line`, `2,000 lines`, `0 accesses`.
pub fn counted(number: u64, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_drive_the_terminal() {
        assert_eq!(printable("a\x1b[2J\u{9b}\r\u{202e}é\"", 99), "a\\u{1b}[2J\\u{9b}\\r\\u{202e}é\"");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(printable("地形地形", 3), "地形地…");
        assert_eq!(printable("地形地", 3), "地形地");
    }
}
