//! Replaces each of bindgen's `_Impl` traits, and its glue, with a use of `implementable!`. Bindgen's glue writes
//! through NULL pointers and turns every success into S_OK.

/// The text between the first `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

/// The type of a parameter for implementers. `declared` is the method in bindgen's trait, which names interfaces.
fn parameter_type(name: &str, raw: &str, declared: &str) -> String {
    let (parameters, result) = declared.split_once(')').expect("a method has parameters");
    let typed = parameters.split(", ").find_map(|parameter| parameter.strip_prefix(&format!("{name}: ")));
    // A parameter that the trait lacks is its result.
    let interface = between(typed.unwrap_or(result), "<", ">").filter(|inner| inner.starts_with('I'));
    match (raw, interface) {
        ("*mut c_void", Some(interface)) => format!("Ref<{interface}>"),
        ("*mut *mut c_void", Some(interface)) => format!("Out<Option<{interface}>>"),
        ("*const *mut c_void", Some(interface)) => format!("In<Option<{interface}>>"),
        ("*mut c_void" | "*const c_void", _) => raw.into(),
        _ => match raw.split_once(' ') {
            Some(("*const", target)) => format!("In<{target}>"),
            Some(("*mut", target)) => format!("Out<{target}>"),
            _ => raw.into(),
        },
    }
}

fn method(thunk: &str, declared: &str) -> String {
    let name = between(thunk, "fn ", "<").expect("a thunk is generic");
    let parameters = between(thunk, "(", ")").expect("a thunk has parameters").split(", ").skip(1);
    let typed = |parameter: &str| {
        let (name, raw) = parameter.split_once(": ").expect("a parameter has a type");
        format!("{name}: {}", parameter_type(name, raw, declared))
    };
    let result = between(thunk, ")", " {").expect("a thunk has a body");
    format!("    fn {name}({}){result};\n", parameters.map(typed).collect::<Vec<_>>().join(", "))
}

/// `block` runs from the trait's first line to the end of its glue.
fn interface(block: &str) -> String {
    let block =
        ["core::ffi::", "windows_core::"].iter().fold(block.to_owned(), |text, path| text.replace(path, ""));
    let block = block.replace("IUnknownImpl", "IUnknown_Impl");
    let name = between(&block, "pub trait ", "_Impl").expect("a trait has a name");
    let base = between(&block, ": ", "_Impl").expect("a trait has a base");
    let path = if base == "IUnknown" { "crate::implement::" } else { "" };
    let declared = block.lines().filter(|line| line.starts_with("    fn "));
    let thunks = block.lines().filter(|line| line.trim_start().starts_with("unsafe extern"));
    let methods: String = thunks.zip(declared).map(|(thunk, declared)| method(thunk, declared)).collect();
    format!("implementable! {{ {name}, {name}_Vtbl, {name}_Impl: {base}, {path}{base}_Impl;\n{methods}}}\n")
}

pub fn rewrite(mut code: &str) -> String {
    let mut rewritten = String::new();
    while let Some(start) = code.find("pub trait ") {
        let (block, rest) =
            code[start..].split_once("impl windows_core::RuntimeName").expect("the glue's end");
        rewritten += &code[..start];
        rewritten += &interface(block);
        code = rest.split_once('\n').expect("a whole line").1;
    }
    rewritten + code
}
