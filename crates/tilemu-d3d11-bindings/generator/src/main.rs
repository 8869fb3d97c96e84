//! Runs windows-bindgen on `names.txt`, and adapts what it writes. The one argument is the file to write.

mod implementable;
mod portable;

use std::{collections::BTreeSet, env, fs};

const NAMESPACES: [&str; 3] =
    ["Windows.Win32.Graphics.Direct3D", "Windows.Win32.Graphics.Direct3D11", "Windows.Win32.Graphics.Dxgi"];

/// Enumerations with a thousand values, or with a copy of each for Direct3D 10, and the values to leave out.
const UNWANTED_VALUES: [&str; 4] =
    ["D3D11_MESSAGE_ID_", "D3D10_", "D3D_PRIMITIVE_TOPOLOGY_", "D3D_SRV_DIMENSION_"];

/// The bindings with each signature on one line, and the types for lack of which methods were left out.
fn bindgen<'a>(file: &'a str, arguments: impl Iterator<Item = &'a str>) -> (String, Vec<String>) {
    let format = "max_width=100000,use_small_heuristics=Max,newline_style=Unix";
    let common = ["--out", file, "--flat", "--no-allow", "--no-comment", "--rustfmt", format];
    let warnings = windows_bindgen::bindgen(common.into_iter().chain(arguments)).to_string();
    let missing = warnings.lines().filter_map(|line| line.strip_prefix("  ")).map(String::from).collect();
    (fs::read_to_string(file).expect("bindgen wrote the file"), missing)
}

/// The bindings of `names` and of whatever they need, so that no method is left out.
fn complete(file: &str, names: &mut BTreeSet<String>) -> String {
    loop {
        let (code, missing) = bindgen(file, ["--filter"].into_iter().chain(names.iter().map(String::as_str)));
        if missing.is_empty() {
            return code;
        }
        names.extend(missing);
    }
}

fn main() {
    let file = env::args().nth(1).expect("the file to write");
    let lines = include_str!("../names.txt").lines().filter(|line| !line.starts_with('#'));
    let (prefixes, names): (Vec<&str>, Vec<&str>) =
        lines.flat_map(str::split_whitespace).partition(|name| name.ends_with('*'));
    let mut names: BTreeSet<String> = names.into_iter().map(String::from).collect();

    let types = complete(&file, &mut names);
    let (everything, _) = bindgen(&file, ["--sys", "--filter"].into_iter().chain(NAMESPACES));
    for constant in everything.lines().filter_map(|line| line.strip_prefix("pub const ")) {
        let (name, rest) = constant.split_once(": ").expect("a constant has a type");
        let is_value = types.contains(&format!("pub struct {}(", rest.split(' ').next().unwrap_or_default()));
        let is_wanted =
            name.ends_with("_ID_UNKNOWN") || !UNWANTED_VALUES.iter().any(|no| name.starts_with(no));
        if (is_value && is_wanted)
            || prefixes.iter().any(|prefix| name.starts_with(prefix.trim_end_matches('*')))
        {
            names.insert(name.into());
        }
    }

    let code = implementable::rewrite(&portable::rewrite(&complete(&file, &mut names)));
    let header = "// Written by ../generate. Do not edit.\n\n\
        use core::ffi::c_void;\nuse windows_core::{BOOL, GUID, HRESULT, IUnknown, Ref};\n\n\
        use crate::{handles::*, implement::implementable, pointers::{In, Out}, strings::*};\n\n";
    fs::write(file, header.to_owned() + &code).expect("the file can be written");
}
