//! Faults that a test injects, and one test run under each of them.

use std::ffi::c_void;

use crate::{
    TILEMU_E_OUTOFMEMORY, TilemuDevice, TilemuDeviceOptions, TilemuResult, TilemuSite,
    instance::{Instance, call},
    pointers::{Out, required, store_if_wanted},
    status::{Failure, Outcome, guard, last_error_text},
};

/// Makes one allocation fail with `TILEMU_E_OUTOFMEMORY`: 1 is the next, 2 the one after it, and 0 cancels. An
/// allocation creates a pool, a heap or a resource, grows a pool, or points tiles at pool tiles.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_fail_allocation_at(
    device: TilemuDevice,
    nth: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        call.device.fail_allocation(nth);
        Ok(())
    })
}

/// Sets how much video memory there is for pools, heaps and untiled resources of the default usage. What exists
/// stays, and an allocation that would pass it fails. There is no limit at first.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_set_video_memory_budget_at(
    device: TilemuDevice,
    bytes: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        call.device.set_video_memory_budget(bytes);
        Ok(())
    })
}

/// Removes the device, as a driver's reset does: later calls give `TILEMU_E_DEVICE_REMOVED`. It breaks no rule.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_remove_device_at(device: TilemuDevice, site: TilemuSite<'_>) -> TilemuResult {
    call(device, site, |call| {
        call.device.remove_device();
        Ok(())
    })
}

/// A test, which is given a new device and need not destroy it. It must not throw or `longjmp`.
pub type TilemuTest = Option<extern "C" fn(device: TilemuDevice, user_data: *mut c_void) -> TilemuResult>;

/// Runs `test` with no allocation failing, then with its first failing, its second, and so on. Each run has a new
/// device with these options, which may be NULL. `*injected`, if wanted, is how many were made to fail.
///
/// A run may cope and succeed, or pass `TILEMU_E_OUTOFMEMORY` on. The first that returns another failure or breaks
/// a rule ends it all with `TILEMU_E_FAIL`, and the options' `trace_path` then holds that run. So does a test that
/// allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_for_each_allocation_failure(
    options: *const TilemuDeviceOptions<'_>,
    test: TilemuTest,
    user_data: *mut c_void,
    injected: Out<'_, u64>,
) -> TilemuResult {
    let mut count = 0;
    let result = guard(|| {
        // SAFETY: the options have as many bytes as they claim.
        let (options, test) = (unsafe { TilemuDeviceOptions::read(options) }?, required(test, "test")?);
        let mut run = |nth| run_failing(nth, &options, |device| test(device, user_data), &mut count);
        match run(0)? {
            0 => Err(Failure::Test("the test made no allocation".into())),
            allocations => (1..=allocations).try_for_each(|nth| run(nth).map(drop)),
        }
    });
    store_if_wanted(injected, count);
    result
}

/// One run, in which allocation `nth` fails unless that is 0. Returns how many it attempted.
fn run_failing(
    nth: u64,
    options: &TilemuDeviceOptions<'_>,
    test: impl FnOnce(TilemuDevice) -> TilemuResult,
    injected: &mut u64,
) -> Outcome<u64> {
    let handle = Instance::register(options.build()?)?;
    let instance = Instance::find(handle)?;
    instance.device.fail_allocation(nth);
    let result = test(handle);
    let (allocations, verdict) = (instance.device.stats().allocations, instance.ensure_clean());
    // The test may have destroyed it.
    _ = Instance::unregister(handle);

    let was_injected = (1..=allocations).contains(&nth);
    *injected += u64::from(was_injected);
    let reason = match verdict {
        Err(reports) => reports.to_string(),
        Ok(()) if result >= 0 || (result == TILEMU_E_OUTOFMEMORY && was_injected) => {
            return instance.flush_recording().map(|()| allocations);
        }
        Ok(()) => format!("it returned {result:#010x}; this thread's last error is:\n{}", last_error_text()),
    };
    let failing = if was_injected { format!("allocation {nth}") } else { "no allocation".into() };
    let recording =
        instance.flush_recording().err().map(|failure| format!("\n{failure}")).unwrap_or_default();
    Err(Failure::Test(format!("the test failed with {failing} failing:\n{reason}{recording}")))
}
