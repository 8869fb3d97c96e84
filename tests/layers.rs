//! The tree of `src/` shows the layers: each imports only those before it, and no two files import each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

const LAYERS: [&[&str]; 13] = [
    &["types"],
    &["layout", "mip_packing"],
    &["report"],
    &["tile_pool"],
    &["tiled_resource"],
    &["state"],
    &["tier1", "validation"],
    &["rules"],
    &["translate", "sampling"],
    &["commands"],
    &["device"],
    &["draw"],
    &["trace"],
];

type Module = Vec<String>;

/// The code of each module under a folder, without its comments and unit tests.
fn modules(folder: &Path, parent: &[String]) -> BTreeMap<Module, String> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module: Module = parent.iter().cloned().chain((name != "mod").then_some(name)).collect();
        if path.is_dir() {
            all.extend(modules(&path, &module));
        } else if module != ["lib"] {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
            all.insert(
                module,
                lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
            );
        }
    }
    all
}

fn library() -> BTreeMap<Module, String> {
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

/// Every path that starts with `crate::` or `super::`, with braces multiplied out, from the crate's root.
fn imports(module: &Module, code: &str) -> BTreeSet<Module> {
    let mut paths = BTreeSet::new();
    for (start, base) in [("crate::", &[][..]), ("super::", &module[..module.len() - 1])] {
        for (at, _) in code.match_indices(start).filter(|&(at, _)| !code[..at].ends_with(['$', ':'])) {
            let (mut open, mut path) = (Vec::new(), [base, &[String::new()]].concat());
            for character in code[at + start.len()..].replace("::", ".").chars() {
                match character {
                    '.' => path.push(String::new()),
                    '{' if path.last().unwrap().is_empty() => open.push(path.clone()),
                    ',' | '}' if !open.is_empty() => {
                        let group = if character == ',' { open.last().cloned() } else { open.pop() };
                        paths.insert(std::mem::replace(&mut path, group.unwrap()));
                    }
                    _ if character.is_alphanumeric() || character == '_' => {
                        path.last_mut().unwrap().push(character)
                    }
                    _ if open.is_empty() => break,
                    _ => {}
                }
            }
            paths.insert(path);
        }
    }
    paths.retain(|path| !path.last().unwrap().is_empty());
    paths
}

#[test]
fn each_layer_imports_only_those_before_it() {
    let layer = |name: &str| LAYERS.iter().position(|names| names.contains(&name));
    let (library, mut count) = (library(), 0);
    for (module, code) in &library {
        let own = layer(&module[0]).unwrap_or_else(|| panic!("{module:?} is in no layer"));
        for path in imports(module, code) {
            assert!(layer(&path[0]).is_some_and(|other| other <= own), "{module:?} imports {path:?}");
            count += 1;
        }
    }
    assert!(count > 1000, "only {count} imports were found");
}

#[test]
fn no_two_files_import_each_other() {
    let library = library();
    let file_of = |path: Module| {
        (1..=path.len()).rev().map(|end| path[..end].to_vec()).find(|file| library.contains_key(file))
    };
    let mut edges = BTreeSet::new();
    for (module, code) in &library {
        edges.extend(
            imports(module, code).into_iter().filter_map(file_of).map(|other| (module.clone(), other)),
        );
        // A parent names its children with no prefix.
        let is_used_child = |child: &&Module| {
            child[..child.len() - 1] == **module
                && code.contains(&format!("use {}::", child[child.len() - 1]))
        };
        edges.extend(library.keys().filter(is_used_child).map(|child| (module.clone(), child.clone())));
    }
    let circles: Vec<_> =
        edges.iter().filter(|(a, b)| a < b && edges.contains(&(b.clone(), a.clone()))).collect();
    assert!(edges.len() > 300 && circles.is_empty(), "{circles:?}");
}

#[test]
fn only_the_layer_of_rules_raises_one() {
    for (module, code) in library().iter().filter(|(module, _)| module[0] != "rules") {
        assert!(!code.contains("Violation::new") && !code.contains("Report::new"), "{module:?}");
    }
}
