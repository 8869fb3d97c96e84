//! Reports as C sees them, and the callback that gets them.

use std::{cell::Cell, ffi::c_void, sync::Arc};

use tilemu::{Level, Report};

use crate::{
    TILEMU_LEVEL_ERROR, TILEMU_LEVEL_WARNING, Text, TilemuCoordinate, TilemuDevice, TilemuPoolTile,
    TilemuResult, TilemuSite,
    instance::call,
    listener::{Callback, Notice},
    text::{OwnedSite, c_string},
};

/// A broken rule, or a call that failed for another reason. It lasts, with its strings, until the
/// callback returns. Later versions may add fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuReport<'a> {
    /// The bytes of this structure, as the library knows it.
    pub size: u32,
    /// `TILEMU_LEVEL_ERROR` if the call failed, or else `TILEMU_LEVEL_WARNING`.
    pub level: u32,
    /// The rule, such as "null-access"; or another failure's code, such as "invalid-argument".
    pub code: Text<'a>,
    /// The whole report, on several lines, ready to print.
    pub text: Text<'a>,
    /// The guilty call.
    pub site: TilemuSite<'a>,
    /// The call that set the fault up, such as an unmapping or a release. Its file is NULL if there is none.
    pub earlier_site: TilemuSite<'a>,
    /// The label of the resource through which a rule was broken; "" if there is none.
    pub label: Text<'a>,
    /// Whether a tile is at fault.
    pub has_tile: i32,
    /// The first such tile.
    pub tile: TilemuCoordinate,
    /// The pool tile behind it, if it is mapped.
    pub pool_tile: TilemuPoolTile,
}

/// Is called on the thread of the guilty call, before that returns and with no lock held, so it may call
/// the library; it is not told of those calls. It must not throw or `longjmp`.
pub type TilemuReportCallback = Option<extern "C" fn(report: &TilemuReport<'_>, user_data: *mut c_void)>;

/// The caller's function, and the pointer that it is called with.
struct ForeignCallback {
    function: extern "C" fn(&TilemuReport<'_>, *mut c_void),
    user_data: *mut c_void,
}

// SAFETY: the pointer is only handed back to the caller, who is told on which threads that happens.
unsafe impl Send for ForeignCallback {}
// SAFETY: as for `Send`.
unsafe impl Sync for ForeignCallback {}

impl ForeignCallback {
    fn tell(&self, Notice { code, text, site, report }: Notice<'_>) {
        thread_local! {
            /// A callback that asks why the device was removed, say, would otherwise recurse for ever.
            static IS_IN_CALLBACK: Cell<bool> = const { Cell::new(false) };
        }
        if IS_IN_CALLBACK.get() {
            return;
        }
        let [code, text, label] = [code, &text, report.map_or("", Report::label)].map(c_string);
        let site = OwnedSite::new(site);
        let earlier = report.and_then(Report::earlier_call).map(|call| OwnedSite::new(call.site()));
        let tile = report.and_then(Report::tile).map(|tile| tile.coord().into());
        let is_warning = report.is_some_and(|report| report.level() == Level::Warning);
        let told = TilemuReport {
            size: size_of::<TilemuReport<'_>>() as u32,
            level: if is_warning { TILEMU_LEVEL_WARNING } else { TILEMU_LEVEL_ERROR },
            code: code.as_c_str().into(),
            text: text.as_c_str().into(),
            site: site.borrow(),
            earlier_site: earlier.as_ref().map(OwnedSite::borrow).unwrap_or_default(),
            label: label.as_c_str().into(),
            has_tile: tile.is_some().into(),
            tile: tile.unwrap_or_default(),
            pool_tile: report.and_then(Report::pool_tile).into(),
        };
        IS_IN_CALLBACK.set(true);
        (self.function)(&told, self.user_data);
        IS_IN_CALLBACK.set(false);
    }
}

/// Sets the function that is told of every broken rule and failed call; NULL removes it. Reports that
/// are in the device's log are delivered at once. Calls in progress on other threads may still use the
/// callback that this replaces.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_set_report_callback_at(
    device: TilemuDevice,
    callback: TilemuReportCallback,
    user_data: *mut c_void,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let callback = callback.map(|function| ForeignCallback { function, user_data });
        call.listener.callback =
            callback.map(|callback| Arc::new(move |notice: Notice<'_>| callback.tell(notice)) as Callback);
        Ok(())
    })
}

/// The last line of a test: `TILEMU_E_RULE_BROKEN` if any rule has given an error or a warning.
/// `tilemu_last_error` then has every report, or only the first if a callback took them.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_ensure_clean_at(device: TilemuDevice, site: TilemuSite<'_>) -> TilemuResult {
    call(device, site, |call| call.listener.ensure_clean(&call.device))
}

/// Forgets the reports so far, for a test that has provoked one on purpose.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_clear_reports_at(device: TilemuDevice, site: TilemuSite<'_>) -> TilemuResult {
    call(device, site, |call| {
        call.device.take_reports();
        call.listener.first_delivered = None;
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::ptr;

    use tilemu::Device;

    use super::*;
    use crate::{TILEMU_OK, instance::Instance, tilemu_submit_at};

    #[test]
    fn a_panic_is_reported_and_leaves_no_lock_held() {
        thread_local!(static TOLD: Cell<String> = Cell::default());
        extern "C" fn keep(report: &TilemuReport<'_>, _: *mut c_void) {
            TOLD.set(report.text.get().unwrap().into());
        }
        let device = Instance::register(Device::new()).unwrap();
        let site = TilemuSite { file: c"engine.cpp".into(), line: 3 };
        tilemu_set_report_callback_at(device, Some(keep), ptr::null_mut(), site);
        assert_eq!(call(device, site, |_| panic!("a bug")) as u32, 0x8000_ffff);
        assert_eq!(TOLD.take(), "error[internal]: a bug\n  called at engine.cpp:3");
        assert_eq!(tilemu_submit_at(device, site), TILEMU_OK);
    }
}
