//! Says what went wrong with the program itself, and the likely cause.

use std::{io, path::Path, process::ExitStatus};

use super::library::{DLLS, Launch, Platform, SHARED_OBJECT};
use crate::{outcome::Problem, status::Fatal};

/// With which Linux's loader exits when it lacks a library.
const LOADER_FAILED: i32 = 127;
/// The low byte of `STATUS_DLL_NOT_FOUND`, which is all that Wine passes on.
const DLL_NOT_FOUND: u8 = 0x35;

pub fn cannot_start(program: &Path, cause: &io::Error) -> Fatal {
    let help = match program.extension() {
        Some(kind) if cfg!(unix) && kind.eq_ignore_ascii_case("exe") => {
            "; put `wine` before a Windows program"
        }
        _ if cause.kind() == io::ErrorKind::NotFound && program.is_file() && program.iter().count() == 1 => {
            "; put ./ before a program in this folder"
        }
        _ => "",
    };
    Fatal::file(program, format!("cannot start it: {cause}{help}"))
}

pub fn bad_exit(exit: ExitStatus, made_a_device: bool) -> Option<Problem> {
    let problem = match exit.code() {
        Some(0) => return None,
        // Windows gives the code of an exception, and Linux a signal and no code.
        None | Some(..0) => Problem::error("program-crashed", format!("the program crashed ({exit})")),
        Some(code) => Problem::error("program-failed", format!("the program exited with status {code}")),
    };
    let note = "its calls until then were checked, and whatever it would have done next was not";
    Some(if made_a_device { problem.note(note) } else { problem })
}

pub fn terminated() -> Problem {
    Problem::error("terminated", "the run was terminated, and the rest was not checked")
}

/// `has_reported` says whether the library spoke, although it made no device.
pub fn no_device(launch: &Launch, exit: ExitStatus, has_reported: bool) -> Problem {
    let problem =
        Problem::error("no-device", "the program never made a tilemu device, so nothing was checked");
    let [d3d11, dxgi] = DLLS;
    let lacks_library = match launch.platform {
        Platform::Linux => exit.code() == Some(LOADER_FAILED),
        Platform::Windows | Platform::Wine => exit.code().is_some_and(|code| code as u8 == DLL_NOT_FOUND),
    };
    match (launch.platform, &launch.library) {
        _ if has_reported => problem.note("it loaded tilemu's library, which gave the other errors"),
        (Platform::Linux, None) if lacks_library => problem
            .note(format!(
                "a library seems to be missing, and there is no {SHARED_OBJECT} beside this command"
            ))
            .help("build it with `cargo build --release -p tilemu-d3d11`, and name it with --library"),
        (Platform::Windows, None) => problem
            .note(format!("there is no {d3d11} beside the program, so it loads the system's"))
            .help(format!("copy tilemu's {d3d11} and {dxgi} into the program's folder")),
        (Platform::Wine, None) if !Path::new(&launch.name).is_file() => problem
            .note(format!("there is no file {}, so nothing could put tilemu's DLLs beside it", launch.name))
            .help("name the program by its Unix path"),
        (Platform::Wine, None) => {
            problem.note(format!("there is no {d3d11} beside the program or this command")).help(format!(
                "copy tilemu's {d3d11} and {dxgi} into the program's folder, or name theirs with --library"
            ))
        }
        (Platform::Wine, Some(_)) if lacks_library => problem
            .note(format!(
                "a DLL is missing: {dxgi}, MinGW's runtime, or bcryptprimitives.dll, which Wine 8 lacks"
            ))
            .help("WINEDEBUG=err+module makes Wine name it"),
        (Platform::Linux | Platform::Windows, Some(_)) if lacks_library => {
            problem.note("the program, or a library that it needs, seems to be missing")
        }
        _ if !exit.success() => problem.note("it seems to have failed before it called D3D11CreateDevice"),
        (_, library) => {
            let other = match library {
                Some(folder) => format!(
                    "it uses another Direct3D library than tilemu's (looked for in {})",
                    folder.display()
                ),
                None => format!("it is not linked with tilemu's {SHARED_OBJECT}"),
            };
            problem
                .note(format!("either it never called D3D11CreateDevice, or {other}"))
                .note("a launcher must pass its environment on, and wait for the program that it starts")
                .help("check that the program's Direct3D 11 renderer is the one selected")
        }
    }
}
