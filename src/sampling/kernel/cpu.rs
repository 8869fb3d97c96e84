//! Runs a stage of the kernel with the widest vectors that it is built for.
#![allow(unsafe_code)]

/// The instructions that the kernel may use. The default is those that the build targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cpu {
    has_avx2: bool,
}

impl Cpu {
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        return Self { has_avx2: is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") };
        #[cfg(not(target_arch = "x86_64"))]
        Self::default()
    }

    /// Runs a stage on `N` lanes. Only what is inlined into `stage` gets the wider vectors, so the closure
    /// and all that it calls in a loop are `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<const N: usize, T>(self, stage: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if N > 1 && self.has_avx2 {
            #[target_feature(enable = "avx2,bmi2")]
            fn with_avx2<T>(stage: impl FnOnce() -> T) -> T {
                stage()
            }
            // SAFETY: only `detect` sets `has_avx2`, and only if the processor has both features.
            return unsafe { with_avx2(stage) };
        }
        stage()
    }
}
