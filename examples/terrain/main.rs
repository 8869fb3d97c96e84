//! Flies a camera over a 16384x16384 BC7 terrain that is streamed through a small pool.
//!
//! ```text
//! cargo run --release --example terrain
//! cargo run --release --example terrain -- --bug evict-to-null
//! ```

mod bug;
mod flight;
mod ground;
mod streamer;

use std::{env, process::ExitCode};

use bug::Bug;
use tilemu::{Device, Preset, Profile};

const FRAMES: u32 = 120;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (mut bug, mut profiles) = (None, Profile::built_in().collect::<Vec<_>>());
    for option in arguments.chunks(2) {
        match option {
            [flag, name] if flag == "--bug" && Bug::named(name).is_some() => bug = Bug::named(name),
            [flag, name] if flag == "--profile" && name.parse::<Profile>().is_ok() => {
                profiles = name.parse().into_iter().collect();
            }
            _ => return usage(),
        }
    }

    // Some mistakes show only under some vendors' choices, so a bug is tried under each until it does.
    for profile in profiles {
        let device = Device::builder().preset(Preset::Streamer).profile(profile.clone()).build();
        match flight::fly(&device, FRAMES, bug) {
            Err(error) => {
                println!("under the {profile} profile:\n\n{error}");
                return ExitCode::FAILURE;
            }
            Ok(_) if bug.is_some() => println!("the bug goes unnoticed under the {profile} profile"),
            Ok(summary) => {
                println!("16384x16384 BC7 terrain under the {profile} profile\n{summary}");
                break;
            }
        }
    }
    ExitCode::SUCCESS
}

fn usage() -> ExitCode {
    eprintln!("usage: terrain [--profile NAME] [--bug NAME]\n");
    eprintln!(
        "profiles: {}\nbugs:",
        Profile::built_in().map(|profile| profile.to_string()).collect::<Vec<_>>().join(", ")
    );
    for (_, name, mistake) in Bug::ALL {
        eprintln!("  {name:20}{mistake}");
    }
    ExitCode::from(2)
}

#[cfg(test)]
mod tests {
    use tilemu::Rule;

    use super::*;

    #[test]
    fn the_streamer_is_clean_under_every_profile() {
        Device::builder()
            .preset(Preset::Streamer)
            .for_each_profile(|device| {
                flight::fly(device, 5, None).map(|summary| assert!(summary.evictions > 0))
            })
            .unwrap();
    }

    #[test]
    fn each_bug_breaks_its_rule() {
        let expected = [
            (Bug::EvictToNull, Rule::NullAccess),
            (Bug::OneTileTail, Rule::PartialMipTail),
            (Bug::StaleBufferAlias, Rule::BufferTextureSwitch),
            (Bug::MissingBarrier, Rule::MissingBarrier),
            (Bug::ShownBeforeUpload, Rule::UndefinedContents),
            (Bug::NoMargin, Rule::NullAccess),
            (Bug::DoubleAllocation, Rule::StaleMappingRead),
            (Bug::LateUpload, Rule::DummyWrite),
            (Bug::StaleMap, Rule::DummyRead),
        ];
        for (bug, rule) in expected {
            let device = Device::builder().preset(Preset::Streamer).profile(Profile::Padded).build();
            assert!(flight::fly(&device, 5, Some(bug)).is_err(), "{bug:?}");
            assert_eq!(device.reports()[0].rule(), rule, "{bug:?}");
        }
    }
}
