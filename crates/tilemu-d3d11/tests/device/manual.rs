//! The manual's table of what is not supported is complete.

use std::{fs, path::Path};

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![fs::read_to_string(path).unwrap()] })
        .collect()
}

#[test]
fn each_method_that_refuses_is_listed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_to_string(root.join("../../docs/direct3d11.md")).unwrap();
    let (_, table) = manual.split_once("## What is not supported").unwrap();

    let (sources, mut refusing) = (sources(&root.join("src")), Vec::new());
    for function in sources.iter().flat_map(|source| source.split("\n    fn ").skip(1)) {
        let (name, body) = function.split("\n}").next().unwrap().split_once('(').unwrap();
        let refuses = [".refuse(", ".lack(", "unsupported("].iter().any(|call| body.contains(call));
        if refuses && name.starts_with(char::is_uppercase) {
            refusing.push(name);
        }
    }
    assert!(refusing.len() > 20, "only {refusing:?} were found");
    refusing.retain(|name| !table.contains(&format!("`{name}`")));
    assert_eq!(refusing, [""; 0]);
}
