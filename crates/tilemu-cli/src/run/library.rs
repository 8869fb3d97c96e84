//! Sees to it that the program loads tilemu's Direct3D library.

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::status::Fatal;

pub const SHARED_OBJECT: &str = "libd3d11.so";
pub const DLLS: [&str; 2] = ["d3d11.dll", "dxgi.dll"];
const WINDOWS_TARGET: &str = "x86_64-pc-windows-gnu";

/// How to start the program.
pub struct Launch {
    /// The program as the user named it. Under Wine it is the `.exe`.
    pub name: String,
    pub platform: Platform,
    /// The folder in which the program will find the library, if one is known.
    pub library: Option<PathBuf>,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    _mirror: Option<Mirror>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Linux,
    Windows,
    Wine,
}

impl Launch {
    pub fn prepare(command: &[OsString], library: Option<&Path>) -> Result<Self, Fatal> {
        let is_exe = |word: &OsString| {
            Path::new(word).extension().is_some_and(|kind| kind.eq_ignore_ascii_case("exe"))
        };
        let is_wine = |word: &OsString| {
            Path::new(word).file_name().is_some_and(|name| name.to_string_lossy().starts_with("wine"))
        };
        // Wine may be behind a wrapper such as `timeout`, or the kernel may start it for an `.exe`.
        let exe = (0..command.len())
            .find(|&nth| is_exe(&command[nth]) && (nth == 0 || command[..nth].iter().any(is_wine)));
        let mut launch = Self {
            name: command[exe.unwrap_or(0)].to_string_lossy().into(),
            platform: match exe {
                _ if cfg!(windows) => Platform::Windows,
                Some(_) => Platform::Wine,
                None => Platform::Linux,
            },
            library: None,
            arguments: command.into(),
            environment: Vec::new(),
            _mirror: None,
        };
        if cfg!(unix) {
            // Always, since a script may start Wine. Without it Wine silently takes its own libraries.
            let mut overrides = env::var_os("WINEDLLOVERRIDES").unwrap_or_default();
            overrides.push(if overrides.is_empty() { "d3d11,dxgi=n" } else { ";d3d11,dxgi=n" });
            launch.environment.push(("WINEDLLOVERRIDES", overrides));
        }
        match launch.platform {
            Platform::Linux => launch.find_shared_object(library)?,
            Platform::Windows | Platform::Wine => launch.find_dlls(exe.unwrap_or(0), library)?,
        }
        Ok(launch)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.arguments[0]);
        command.args(&self.arguments[1..]).envs(self.environment.clone());
        command
    }

    fn find_shared_object(&mut self, named: Option<&Path>) -> Result<(), Fatal> {
        if named.is_none() {
            // The loader's path would outrank the library that the program was linked with.
            self.library = linked_library(Path::new(&self.arguments[0]));
            if self.library.is_some() {
                return Ok(());
            }
        }
        self.library = folder_with(SHARED_OBJECT, named)?;
        let Some(folder) = &self.library else { return Ok(()) };
        let inherited = env::var_os("LD_LIBRARY_PATH").filter(|path| !path.is_empty());
        let mut folders: Vec<_> = inherited.iter().flat_map(env::split_paths).collect();
        folders.insert(if named.is_some() { 0 } else { folders.len() }, folder.clone());
        let path = env::join_paths(folders).map_err(|cause| Fatal::file(folder, cause))?;
        self.environment.push(("LD_LIBRARY_PATH", path));
        Ok(())
    }

    /// Only a DLL in the program's own folder outranks the system's.
    fn find_dlls(&mut self, exe: usize, named: Option<&Path>) -> Result<(), Fatal> {
        let ours = folder_with(DLLS[0], named)?;
        let Some(program) = fs::canonicalize(&self.arguments[exe]).ok().filter(|path| path.is_file()) else {
            return Ok(());
        };
        let home = program.parent().unwrap_or(&program);
        self.library = home.join(DLLS[0]).is_file().then(|| home.into());
        if let Some(ours) = ours.filter(|_| named.is_some() || self.library.is_none())
            && self.platform == Platform::Wine
        {
            let mirror = Mirror::new(home, &ours).map_err(|cause| Fatal::file(home, cause))?;
            self.arguments[exe] = mirror.links.path().join(program.file_name().unwrap_or_default()).into();
            (self.library, self._mirror) = (Some(ours), Some(mirror));
        }
        Ok(())
    }
}

/// The folder of a library: the one that the user named, or else one near this command.
fn folder_with(library: &str, named: Option<&Path>) -> Result<Option<PathBuf>, Fatal> {
    if let Some(named) = named {
        let path = path::absolute(named).map_err(|cause| Fatal::file(named, cause))?;
        let file = if path.is_dir() { path.join(library) } else { path };
        if !(file.is_file() && file.ends_with(library)) {
            return Err(Fatal::file(
                named,
                format!("--library takes {library} or its folder, and this is neither"),
            ));
        }
        return Ok(file.parent().map(Into::into));
    }
    let command = env::current_exe().unwrap_or_default();
    let Some((beside, above)) = command.parent().and_then(|beside| Some((beside, beside.parent()?))) else {
        return Ok(None);
    };
    // An installation has `bin` and `lib`. Cargo has `target/release` and `target/TARGET/release`.
    let cross_built = above.join(WINDOWS_TARGET).join(beside.file_name().unwrap_or_default());
    Ok([beside.into(), above.join("lib"), cross_built]
        .into_iter()
        .find(|folder| folder.join(library).is_file()))
}

/// The folder in which the loader finds the library for this program with no help.
fn linked_library(program: &Path) -> Option<PathBuf> {
    let listing = Command::new("ldd").arg("--").arg(program).stdin(Stdio::null()).output().ok()?.stdout;
    String::from_utf8_lossy(&listing).lines().find_map(|line| {
        let path = Path::new(line.rsplit("=> ").next()?.trim().rsplit_once(" (")?.0);
        path.parent().filter(|_| path.ends_with(SHARED_OBJECT)).map(Into::into)
    })
}

/// A folder of links to our DLLs and to everything beside the program. The program's own folder is left without the
/// DLLs, which would be there for its next run too.
struct Mirror {
    links: TempDir,
    home: PathBuf,
}

impl Mirror {
    fn new(home: &Path, library: &Path) -> io::Result<Self> {
        // As a neighbour, it has the same files above it as the program has.
        let mut builder = tempfile::Builder::new();
        builder.prefix(".tilemu-run-");
        let links = builder.tempdir_in(home.parent().unwrap_or(home)).or_else(|_| builder.tempdir())?;
        for entry in fs::read_dir(home)? {
            let entry = entry?;
            if !DLLS.iter().any(|dll| entry.file_name().eq_ignore_ascii_case(dll)) {
                link(&entry.path(), &links.path().join(entry.file_name()))?;
            }
        }
        DLLS.iter().try_for_each(|dll| link(&library.join(dll), &links.path().join(dll)))?;
        Ok(Self { links, home: home.into() })
    }
}

/// What the program made beside itself goes where it was meant to. If that fails, the folder stays.
impl Drop for Mirror {
    fn drop(&mut self) {
        let entries = fs::read_dir(self.links.path()).into_iter().flatten().flatten();
        for entry in entries.filter(|entry| !entry.path().is_symlink()) {
            if fs::rename(entry.path(), self.home.join(entry.file_name())).is_err() {
                self.links.disable_cleanup(true);
                eprintln!("note: the program's {:?} is in {:?}", entry.file_name(), self.links.path());
            }
        }
    }
}

#[cfg(unix)]
fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

#[cfg(not(unix))]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
