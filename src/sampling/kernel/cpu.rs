//! What the kernel asks of the processor: the widest vectors that it is built for, and memory ahead of its use.
#![allow(unsafe_code)]

use crate::translate::prefetch;

/// The instructions that the kernel may use. The default is those that the build targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cpu {
    has_avx2: bool,
}

impl Cpu {
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        return Self {
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("f16c"),
        };
        #[cfg(not(target_arch = "x86_64"))]
        Self::default()
    }

    /// Runs a stage on `N` lanes. Only what is inlined into `stage` gets the wider vectors, so the closure
    /// and all that it calls in a loop are `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<const N: usize, T>(self, stage: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if N > 1 && self.has_avx2 {
            #[target_feature(enable = "avx2,bmi2,f16c")]
            fn with_avx2<T>(stage: impl FnOnce() -> T) -> T {
                stage()
            }
            // SAFETY: only `detect` sets `has_avx2`, and only if the processor has all three features.
            return unsafe { with_avx2(stage) };
        }
        stage()
    }
}

/// Starts to bring the memory around a flag into the cache.
#[inline(always)]
pub(super) fn prefetch_around(flag: &bool) {
    // SAFETY: a `bool` is one initialised byte, and the reference cannot change it.
    prefetch(unsafe { &*std::ptr::from_ref(flag).cast() });
}
