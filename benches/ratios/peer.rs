//! Lavapipe's side of the table, measured by the Vulkan probe if that has been built.

use std::{env, path::PathBuf, process::Command};

use crate::timing::{print, printed};

pub fn run() -> tilemu::Result<()> {
    let output =
        probe().and_then(|probe| Command::new(probe).args(["time", "--device", "llvmpipe"]).output().ok());
    let Some(output) = output.filter(|output| output.status.success()) else {
        eprintln!("lavapipe was not measured; docs/performance.md says how to set it up");
        return Ok(());
    };
    for (name, value) in
        String::from_utf8_lossy(&output.stdout).lines().filter_map(|line| line.split_once('='))
    {
        let Ok(theirs) = value.parse() else { continue };
        print(&format!("lavapipe_{name}"), theirs);
        if let Some(ours) = printed(name) {
            print(&name.replace("_ns", "_over_lavapipe"), ours / theirs);
        }
    }
    Ok(())
}

/// This benchmark runs from `target/release/deps`.
fn probe() -> Option<PathBuf> {
    Some(env::current_exe().ok()?.parent()?.with_file_name("tilemu-probe"))
}
