//! `tilemu run`: runs a Direct3D 11 program on the drop-in device, once for each profile, and reports on it.

mod diagnosis;
mod keep;
mod library;
mod options;
mod results;
mod wait;

use std::{
    io::{self, Write},
    path::Path,
    process::{Command, ExitStatus},
};

use same_file::Handle;
use tilemu::Profile;

pub use self::options::{AFTER_HELP, Options};
use self::{keep::Keeper, library::Launch, results::DeviceResults, wait::Stop};
use crate::{
    interrupt,
    names::Profiles,
    outcome::Outcome,
    replay::{Output, Recording},
    status::{Fatal, Status},
    terminal::{BOLD, MAX_SENTENCE, printable},
};

pub fn run(options: &Options, out: &mut impl Write) -> Result<Status, Fatal> {
    let (environment, output) = (options.environment()?, options.output.open()?);
    let Profiles(profiles) = options.profile.clone().unwrap_or(Profiles(vec![Profile::default()]));
    let keeper = Keeper::check(options, &profiles)?;
    let launch = Launch::prepare(&options.command, options.library.as_deref())?;
    let stop = Stop::catch();

    let mut outcomes = Vec::new();
    for profile in profiles.iter().take_while(|_| !stop.is_requested()) {
        if profiles.len() > 1 {
            let name = printable(&launch.name, MAX_SENTENCE);
            _ = writeln!(anstream::stderr(), "{BOLD}running{BOLD:#} {name} ({profile})");
        }
        let folder = tempfile::Builder::new().prefix("tilemu-run-").tempdir();
        let folder = folder.map_err(|cause| Fatal::file(&std::env::temp_dir(), cause))?;
        let mut command = launch.command();
        for (variable, value) in &environment {
            if value.is_empty() {
                command.env_remove(variable)
            } else {
                command.env(variable, value)
            };
        }
        command.env("TILEMU_PROFILE", profile.name());
        connect(&mut command, folder.path(), options, &output)?;
        let exit = stop.run_until(&mut command);
        let exit = exit.map_err(|cause| diagnosis::cannot_start(Path::new(command.get_program()), &cause))?;

        let results = results::read_all(folder.path()).map_err(|cause| Fatal::file(folder.path(), cause))?;
        let exit = Some(exit).filter(|_| !stop.is_requested());
        let of_profile = outcomes_of(&launch, profile, exit, &results, &output);
        keeper.keep(profile, &results, &of_profile)?;
        outcomes.extend(of_profile);
    }
    if stop.is_requested() && !interrupt::is_requested() {
        let mut last =
            outcomes.pop().unwrap_or_else(|| Outcome::without_device(&launch.name, profiles[0].name()));
        last.add_problem(diagnosis::terminated());
        outcomes.push(last);
    }
    let status = output.present_run(&outcomes, out)?;
    Ok(if interrupt::is_requested() { Status::Interrupted } else { status })
}

/// Has the program's devices leave their results in `folder`.
fn connect(
    command: &mut Command,
    folder: &Path,
    options: &Options,
    output: &Output<'_>,
) -> Result<(), Fatal> {
    let pictures = options.frames.as_ref().map(|_| "all").or(output.wants_page().then_some("some"));
    // Where both streams go to one place, the merged reports are enough.
    let streams_meet = matches!((Handle::stdout(), Handle::stderr()), (Ok(out), Ok(err)) if out == err);
    command
        .env("TILEMU_RUN_FOLDER", std::path::absolute(folder).map_err(|cause| Fatal::file(folder, cause))?)
        .env("TILEMU_RUN_PICTURES", pictures.unwrap_or_default())
        .env("TILEMU_RUN_QUIET", if streams_meet { "1" } else { "" });
    if output.is_json() {
        command.stdout(io::stderr());
    }
    Ok(())
}

/// One outcome for each device, or one that says why there was none. `exit` is `None` if the program was stopped.
fn outcomes_of(
    launch: &Launch,
    profile: &Profile,
    exit: Option<ExitStatus>,
    results: &[DeviceResults],
    output: &Output<'_>,
) -> Vec<Outcome> {
    let (devices, deviceless): (Vec<_>, Vec<_>) = results.iter().partition(|results| results.has_device());
    let outcome_of = |(device, nth): (&&DeviceResults, usize)| {
        let name =
            if devices.len() == 1 { launch.name.clone() } else { format!("{}, device {nth}", launch.name) };
        let pictures = if output.wants_page() { device.pictures() } else { Default::default() };
        let mut outcome = output.replay_recording(Recording { name, path: device.recording(), pictures });
        device.check_replay(&mut outcome);
        device.add_to(&mut outcome);
        outcome
    };
    let mut outcomes: Vec<_> = devices.iter().zip(1..).map(outcome_of).collect();
    // What belongs to the program and to no device goes with its last device.
    let mut last = outcomes.pop().unwrap_or_else(|| Outcome::without_device(&launch.name, profile.name()));
    deviceless.iter().for_each(|results| results.add_to(&mut last));
    if let Some(exit) = exit {
        let no_device =
            devices.is_empty().then(|| diagnosis::no_device(launch, exit, !deviceless.is_empty()));
        diagnosis::bad_exit(exit, !devices.is_empty())
            .into_iter()
            .chain(no_device)
            .for_each(|problem| last.add_problem(problem));
    }
    outcomes.push(last);
    outcomes
}
