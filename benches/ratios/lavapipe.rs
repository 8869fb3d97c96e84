//! Lavapipe's side of the tables, measured by the Vulkan probe.

use std::{collections::BTreeMap, env, path::PathBuf, process::Command};

use tilemu::Format;

/// The figures of one run of the probe, or why there are none.
pub struct Lavapipe(Result<BTreeMap<String, String>, String>);

impl Lavapipe {
    pub fn measure(format: Format) -> Self {
        Self(run_probe(format))
    }

    #[cfg(feature = "sampling")]
    pub fn is_missing(&self) -> bool {
        self.0.is_err()
    }

    /// `None` if lavapipe was not measured.
    pub fn nanoseconds(&self, figure: &str) -> Option<f64> {
        let value = self.0.as_ref().ok()?.get(figure).and_then(|value| value.parse().ok());
        Some(value.unwrap_or_else(|| panic!("the probe gave no {figure}: build it again")))
    }

    /// Names the device, or says why it is missing.
    pub fn print_note(&self) {
        match &self.0 {
            Ok(figures) => println!("\nLavapipe: {}.", figures["device"]),
            Err(reason) => {
                println!("\nLavapipe was not measured: {reason}. docs/performance.md says how to set it up.");
            }
        }
    }
}

fn run_probe(format: Format) -> Result<BTreeMap<String, String>, String> {
    let probe = probe_path();
    let output = Command::new(&probe)
        .args(["time", "--device", "llvmpipe", "--seconds", "1", "--format", format.name()])
        .output()
        .map_err(|error| format!("{}: {error}", probe.display()))?;
    if !output.status.success() {
        return Err(format!("{} ({})", String::from_utf8_lossy(&output.stderr).trim(), output.status));
    }
    let lines = String::from_utf8_lossy(&output.stdout);
    let pairs = lines.lines().filter_map(|line| line.split_once('='));
    Ok(pairs.map(|(name, value)| (name.into(), value.into())).collect())
}

/// `TILEMU_PROBE`, or the release build: this benchmark runs from `target/release/deps`.
fn probe_path() -> PathBuf {
    let built = || Some(env::current_exe().ok()?.parent()?.with_file_name("tilemu-probe"));
    env::var_os("TILEMU_PROBE").map(PathBuf::from).or_else(built).unwrap_or_default()
}
