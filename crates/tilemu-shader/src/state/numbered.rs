//! Enums with Direct3D's numbers.

/// Declares the enum, and the conversion from its numbers.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident, $what:literal, $($(#[$variant_doc:meta])* $variant:ident = $value:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$variant_doc])* $variant = $value,)*
        }

        impl TryFrom<u32> for $name {
            type Error = $crate::error::InvalidState;

            fn try_from(value: u32) -> Result<Self, Self::Error> {
                let known = [$(Self::$variant),*].into_iter().find(|&variant| variant as u32 == value);
                known.ok_or(Self::Error::UnknownValue { what: $what, value })
            }
        }
    };
}

pub(super) use numbered;
