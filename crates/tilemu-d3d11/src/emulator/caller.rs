//! Finds the place in the user's program from which a method was called.
//!
//! The stack is walked as far as the first frame that is not ours. Each return address is looked at once.

use std::{collections::BTreeMap, path::Path};

use parking_lot::RwLock;
use tilemu::Site;

use super::modules::{Module, module_at};

/// The names of our shared objects, up to the first dot.
const OUR_MODULES: [&str; 3] = ["libd3d11", "d3d11", "dxgi"];
/// The packages whose frames lie between a Rust caller and [`caller`].
const OUR_PACKAGES: &[&str] = &[
    "tilemu-d3d11",
    "tilemu-d3d11-bindings",
    "tilemu-shader",
    "windows-core",
    "windows-result",
    "backtrace",
    "smallvec",
    "hashbrown",
];
/// How the names of their functions start, and those of Rust's own library.
const OUR_FUNCTIONS: &[&str] = &[
    "d3d11::",
    "tilemu::",
    "tilemu_shader::",
    "tilemu_d3d11_bindings::",
    "windows_core::",
    "windows_result::",
    "backtrace::",
    "smallvec::",
    "hashbrown::",
    "core::",
    "alloc::",
    "std::",
    "__rust_try",
    "D3D11CreateDevice",
    "CreateDXGIFactory",
];

/// The site of each return address met so far, or `None` for one of ours.
static SITES: RwLock<BTreeMap<usize, Option<Site>>> = RwLock::new(BTreeMap::new());

pub(super) fn caller() -> Site {
    let mut found = None;
    backtrace::trace(|frame| {
        let address = frame.ip() as usize;
        let known = SITES.read().get(&address).cloned();
        found = known.unwrap_or_else(|| {
            let site = site_at(address);
            SITES.write().insert(address, site.clone());
            site
        });
        found.is_none()
    });
    found.unwrap_or_else(|| Site::new("an unknown place", 0))
}

fn site_at(address: usize) -> Option<Site> {
    let module = module_at(address);
    if address == 0 || module.as_ref().is_some_and(is_our_module) {
        return None;
    }
    let base = |module: &Module| module.base;
    let is_linked_in =
        module.as_ref().map(base) == module_at(caller as *const () as usize).as_ref().map(base);
    // A return address is that of the next instruction, which may be on a later line.
    let offset = module.map_or(format!("{:#x}", address - 1), |Module { path, base }| {
        format!("{}+{:#x}", path.file_name().unwrap_or_default().display(), address - 1 - base)
    });
    if is_linked_in {
        // Our code and the user's share a module, so only symbols can tell them apart.
        let (file, line) = symbols_at(address).into_iter().find(|symbol| !symbol.is_ours())?.place(&offset);
        return Some(Site::new(&file, line));
    }
    Some(Site::lazy(move || symbols_at(address).into_iter().next().unwrap_or_default().place(&offset)))
}

fn is_our_module(module: &Module) -> bool {
    let name = module.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.split_once('.')
        .is_some_and(|(stem, kind)| OUR_MODULES.contains(&stem) && (kind == "dll" || kind.starts_with("so")))
}

/// What the symbols say of one function at an address.
#[derive(Default)]
struct Symbol {
    function: Option<String>,
    file: Option<String>,
    line: u32,
}

/// The functions at a return address, the innermost of the inlined ones first.
fn symbols_at(address: usize) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    backtrace::resolve(address as _, |symbol| {
        symbols.push(Symbol {
            function: symbol.name().map(|name| format!("{name:#}")),
            file: symbol.filename().map(|file| file.display().to_string()),
            line: symbol.lineno().unwrap_or(0),
        });
    });
    symbols
}

impl Symbol {
    /// The file decides where there is one, since line tables give a function's name without its crate.
    fn is_ours(&self) -> bool {
        match (&self.file, &self.function) {
            (Some(file), _) => is_our_file(file),
            (None, Some(function)) => {
                let function = function.trim_start_matches(['<', '&']);
                OUR_FUNCTIONS.iter().any(|start| function.starts_with(start))
            }
            (None, None) => true,
        }
    }

    fn place(self, offset: &str) -> (String, u32) {
        match (self.file, self.function) {
            (Some(file), _) => (file, self.line),
            (None, Some(function)) => (format!("{offset} ({function})"), 0),
            (None, None) => (offset.into(), 0),
        }
    }
}

fn is_our_file(file: &str) -> bool {
    let folders: Vec<_> = Path::new(file).iter().filter_map(|folder| folder.to_str()).collect();
    folders.windows(3).any(|run| match *run {
        ["library", "core" | "alloc" | "std", "src"] => true,
        // A package from a registry has its version after its name.
        [package, "src", _] => {
            let versioned = package.rsplit_once('-').filter(|(_, version)| version.contains('.'));
            OUR_PACKAGES.contains(&versioned.map_or(package, |(name, _)| name))
        }
        _ => false,
    })
}
