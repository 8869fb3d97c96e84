//! The command's refusals, on a machine with or without Vulkan.

use std::process::Command;

/// Runs the probe with every driver hidden from the loader, and returns its message.
fn refusal(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_tilemu-probe"))
        // Some loaders ignore the variables, for an administrator. No device has this name.
        .args(["--device", "no such device"])
        .args(arguments)
        .envs(["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, "no-such-driver.json")))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn without_a_driver_both_commands_say_so() {
    for command in ["tiling", "time"] {
        let message = refusal(&[command]);
        assert!(message.contains("error: no Vulkan "), "{message}");
    }
}

#[test]
fn a_format_that_is_not_timed_is_refused_with_those_that_are() {
    let message = refusal(&["time", "--format", "D16_UNORM"]);
    assert!(message.contains("D16_UNORM") && message.contains("BC7_UNORM"), "{message}");
}

#[test]
fn an_unreadable_file_of_cases_is_named() {
    let message = refusal(&["tiling", "--cases", "missing.csv"]);
    assert!(message.starts_with(r#"error: "missing.csv": "#), "{message}");
}
