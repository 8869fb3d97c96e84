//! Markdown tables, printed a row at a time. A figure that misses its target is bold.

/// Starts a table.
pub fn header(columns: &[impl AsRef<str>]) {
    println!();
    row(columns);
    println!("{}|", "|---".repeat(columns.len()));
}

pub fn row(cells: &[impl AsRef<str>]) {
    println!("| {} |", cells.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" | "));
}

/// With about three digits. `None` is a figure whose peer is missing.
pub fn figure(value: impl Into<Option<f64>>) -> String {
    match value.into() {
        None => "not measured".into(),
        Some(value @ ..10.0) => format!("{value:.2}"),
        Some(value @ ..100.0) => format!("{value:.1}"),
        Some(value) => format!("{value:.0}"),
    }
}

pub fn at_most(target: f64, value: impl Into<Option<f64>>) -> String {
    let value = value.into();
    bold_if(value.is_some_and(|value| value > target), figure(value))
}

pub fn at_least(target: f64, value: f64) -> String {
    bold_if(value < target, figure(value))
}

fn bold_if(is_missed: bool, text: String) -> String {
    if is_missed { format!("**{text}**") } else { text }
}
