//! Handles are numbers that are never given out twice, so a stale or foreign one is simply not found.
//!
//! The header declares each kind as a pointer to an incomplete type, so that compilers tell the kinds
//! apart and take NULL. Nothing is ever dereferenced.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::status::{Failure, Outcome};

pub(crate) trait Handle: Copy + Default + PartialEq {
    /// What messages call it.
    const KIND: &str;

    fn new(number: usize) -> Self;

    fn number(self) -> usize;

    fn is_null(self) -> bool {
        self == Self::default()
    }

    fn fresh() -> Outcome<Self> {
        // Handles start far above small numbers and a program's addresses, so that neither passes for one.
        static NEXT: AtomicUsize = AtomicUsize::new(0b11 << (usize::BITS - 2));
        let number = NEXT.fetch_update(Relaxed, Relaxed, |number| number.checked_add(1));
        number.map(Self::new).map_err(|_| Failure::Internal("the process has used every handle".into()))
    }
}

macro_rules! handles {
    ($($name:ident $kind:literal,)*) => {$(
        #[doc = concat!("The handle of a ", $kind, ". The default is NULL.")]
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub usize);

        impl Handle for $name {
            const KIND: &str = $kind;

            fn new(number: usize) -> Self {
                Self(number)
            }

            fn number(self) -> usize {
                self.0
            }
        }
    )*};
}

handles! {
    TilemuDevice "device",
    TilemuPool "pool or heap",
    TilemuResource "resource",
    TilemuFence "fence",
    TilemuLevelScope "level scope",
    TilemuTranslator "translator",
}
