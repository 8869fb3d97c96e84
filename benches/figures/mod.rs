//! Taking and printing figures.

/// The most memory that the process has had, in MB, where the system tells.
pub fn peak_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim_end_matches("kB").trim();
    Some(kilobytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

pub fn print(name: &str, value: impl Into<Option<f64>>) {
    if let Some(value) = value.into() {
        println!("{name}={value:.3}");
    }
}
