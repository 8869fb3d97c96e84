//! One test, run under every vendor's choices.

use std::{
    fmt,
    panic::{self, AssertUnwindSafe},
};

use super::{builder::DeviceBuilder, context::Device};
use crate::layout::Profile;

/// Runs `test` on a new device for each built-in profile, and names the profiles under which it failed.
///
/// It fails by returning an error, by panicking, or by leaving any report in the device's log.
///
/// ```
/// use tilemu::{Format, PoolDesc, TextureDesc};
///
/// let failures = tilemu::for_each_profile(|device| {
///     let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 256).full_mip_chain();
///     let texture = device.create_texture("texture", desc)?;
///     let one_tile = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
///     device.map(&texture, texture.tiling().tail(), &one_tile, 0)
/// });
/// let failed: Vec<_> = failures.unwrap_err().iter().map(|(profile, _)| profile.to_string()).collect();
/// assert_eq!(failed, ["padded"]);
/// ```
///
/// # Errors
/// Each profile that failed, with the reason.
pub fn for_each_profile<E: fmt::Display>(
    test: impl FnMut(&Device) -> Result<(), E>,
) -> Result<(), ProfileFailures> {
    Device::builder().for_each_profile(test)
}

impl DeviceBuilder {
    /// [`for_each_profile`], on devices with these options.
    ///
    /// # Errors
    /// Each profile that failed, with the reason.
    pub fn for_each_profile<E: fmt::Display>(
        self,
        mut test: impl FnMut(&Device) -> Result<(), E>,
    ) -> Result<(), ProfileFailures> {
        self.failures_by_profile(|options| failure_of(&options.build(), &mut test))
    }

    /// `run` is given these options with each built-in profile in turn, and says why it failed if it did.
    pub(crate) fn failures_by_profile(
        &self,
        mut run: impl FnMut(Self) -> Option<String>,
    ) -> Result<(), ProfileFailures> {
        let failure_under = |profile: Profile| Some((profile.clone(), run(self.clone().profile(profile))?));
        let failures: Vec<_> = Profile::built_in().filter_map(failure_under).collect();
        if failures.is_empty() { Ok(()) } else { Err(ProfileFailures { failures, seed: self.seed }) }
    }
}

/// Runs a test, and says why it failed: it returned an error, panicked, or left a report.
pub(crate) fn failure_of<E: fmt::Display>(
    device: &Device,
    test: impl FnOnce(&Device) -> Result<(), E>,
) -> Option<String> {
    Some(match panic::catch_unwind(AssertUnwindSafe(|| test(device))) {
        Ok(Ok(())) => device.ensure_clean().err()?.to_string(),
        Ok(Err(error)) => error.to_string(),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            format!(
                "panicked: {}",
                text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("with no message")
            )
        }
    })
}

/// The profiles under which a test failed.
#[derive(Clone, PartialEq, Eq)]
pub struct ProfileFailures {
    failures: Vec<(Profile, String)>,
    seed: u64,
}

impl ProfileFailures {
    /// Each profile that failed, with the reason.
    pub fn iter(&self) -> impl Iterator<Item = (&Profile, &str)> {
        self.failures.iter().map(|(profile, reason)| (profile, reason.as_str()))
    }
}

impl fmt::Display for ProfileFailures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(|(profile, _)| profile.name()).collect();
        write!(f, "failed under {} (seed {})", names.join(", "), self.seed)?;
        // Most mistakes are the same under every profile, and are told once.
        let mut untold: Vec<_> = self.iter().collect();
        while let Some(&(_, reason)) = untold.first() {
            let alike = untold.extract_if(.., |(_, other)| *other == reason);
            let names: Vec<_> = alike.map(|(profile, _)| profile.name()).collect();
            write!(f, "\n\nunder {}:\n{reason}", names.join(", "))?;
        }
        Ok(())
    }
}

impl fmt::Debug for ProfileFailures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for ProfileFailures {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn profiles_that_fail_alike_share_one_reason() {
        let failures = for_each_profile(|device| match device.capabilities().profile {
            Profile::Compact | Profile::Nvidia => Err("one"),
            Profile::Padded => Err("another"),
            _ => Ok(()),
        });
        assert_eq!(
            failures.unwrap_err().to_string(),
            "failed under compact, padded, nvidia (seed 0)\n\nunder compact, nvidia:\none\n\n\
             under padded:\nanother"
        );
    }
}
