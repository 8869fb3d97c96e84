//! What the kernel asks of the processor: the widest vectors that it is built for, and memory ahead of its use.
#![allow(unsafe_code)]

use crate::translate::prefetch;

/// The instructions that the kernel may use. The default is those that the build targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cpu(Vectors);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
enum Vectors {
    #[default]
    Portable,
    Avx2,
    Avx512,
}

impl Cpu {
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            use std::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi2") && has!("f16c") {
                let has_avx512 = has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl");
                return Self(if has_avx512 { Vectors::Avx512 } else { Vectors::Avx2 });
            }
        }
        Self::default()
    }

    /// Each choice that this processor can run.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        let all = [Vectors::Portable, Vectors::Avx2, Vectors::Avx512];
        all.into_iter().filter(|&vectors| vectors <= Self::detect().0).map(Self)
    }

    /// Runs a stage on `N` lanes. Only what is inlined into `stage` gets the wider vectors, so the closure
    /// and all that it calls in a loop are `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<const N: usize, T>(self, stage: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if N > 1 {
            #[target_feature(enable = "avx2,bmi2,f16c")]
            fn with_avx2<T>(stage: impl FnOnce() -> T) -> T {
                stage()
            }
            #[target_feature(enable = "avx2,bmi2,f16c,avx512f,avx512bw,avx512dq,avx512vl")]
            fn with_avx512<T>(stage: impl FnOnce() -> T) -> T {
                stage()
            }
            match self.0 {
                Vectors::Portable => {}
                // SAFETY: no `Cpu` has wider vectors than `detect` found, and it checks each of these features.
                Vectors::Avx2 => return unsafe { with_avx2(stage) },
                // SAFETY: as above.
                Vectors::Avx512 => return unsafe { with_avx512(stage) },
            }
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
