//! Replaces what exists only on Windows, or has another size on Linux, with the crate's own declarations.

const OWN_HANDLES: [&str; 2] = ["HWND", "HDC"];

fn is_for_windows_only(item: &str) -> bool {
    let mut heading =
        item.lines().find(|line| !line.starts_with('#')).unwrap_or_default().split([' ', '(', '<', '>']);
    heading.any(|word| word == "windows_core::Free" || OWN_HANDLES.contains(&word))
}

pub fn rewrite(code: &str) -> String {
    let (mut kept, mut item) = (String::new(), String::new());
    for line in code.split_inclusive('\n') {
        item += line;
        let ends_item = !line.starts_with(' ') && line.trim_end().ends_with(['}', ';']);
        if ends_item {
            if !is_for_windows_only(&item) {
                kept += &item;
            }
            item.clear();
        }
    }
    let pointers = ["PCSTR", "PSTR", "PCWSTR"];
    let kept = pointers.iter().fold(kept, |code, name| code.replace(&format!("windows_core::{name}"), name));
    kept.replace("[u16; ", "[WCHAR; ")
}
