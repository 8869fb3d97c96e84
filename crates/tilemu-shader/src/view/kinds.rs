//! Views that have passed their checks. A clone is the same view.

use std::{
    ops::{Deref, Range},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use tilemu::{Area, Format, Resource};

use super::{
    description::{ViewDescription, ViewDimension},
    validation::{self, Kind},
};
use crate::error::InvalidState;

/// What every kind of view has.
#[derive(Debug)]
pub struct View {
    resource: Resource,
    description: ViewDescription,
    element_bytes: u32,
    counter: AtomicU32,
}

impl View {
    fn new(
        kind: Kind,
        resource: &Resource,
        description: Option<ViewDescription>,
    ) -> Result<Arc<Self>, InvalidState> {
        let description =
            description.unwrap_or_else(|| ViewDescription::whole(resource, kind == Kind::ShaderResource));
        let (description, element_bytes) = validation::resolve(kind, resource.tiling().desc(), description)?;
        Ok(Arc::new(Self {
            resource: resource.clone(),
            description,
            element_bytes,
            counter: AtomicU32::new(0),
        }))
    }

    /// The resource.
    pub fn resource(&self) -> &Resource {
        &self.resource
    }

    /// The description, with its format and counts filled in.
    pub fn description(&self) -> &ViewDescription {
        &self.description
    }

    /// The format, which is `UNKNOWN` only for a structured buffer.
    pub fn format(&self) -> Format {
        self.description.format
    }

    /// The width and height of its first mip. For a buffer, its elements and 1.
    pub fn size(&self) -> [u32; 2] {
        match self.resource.tiling().desc().texture() {
            Some(texture) => {
                [texture.width, texture.height].map(|side| (side >> self.description.first_mip).max(1))
            }
            None => [self.description.elements, 1],
        }
    }

    /// The samples of a pixel.
    pub fn samples(&self) -> u32 {
        self.resource.tiling().desc().texture().map_or(1, |texture| texture.samples)
    }

    /// What it covers: a range of a buffer, or each mip of each slice. A volume's depth slices count as slices.
    pub fn areas(&self) -> impl Iterator<Item = Area> + '_ {
        let tiling = self.resource.tiling();
        self.slices().flat_map(move |slice| {
            self.mips().filter_map(move |mip| match self.description.dimension {
                ViewDimension::Buffer => Some(Area::bytes(self.bytes())),
                _ => tiling.subresource(mip, slice).map(Area::subresource),
            })
        })
    }

    /// Whether the two share a subresource, so that a context cannot have one bound for writing beside the other.
    /// A buffer is one subresource.
    pub fn overlaps(&self, other: &Self) -> bool {
        let meet = |a: Range<u32>, b: Range<u32>| a.start < b.end && b.start < a.end;
        self.resource.id() == other.resource.id()
            && meet(self.mips(), other.mips())
            && meet(self.slices(), other.slices())
    }

    /// The bytes that a view of a buffer covers.
    pub fn bytes(&self) -> Range<u64> {
        let [first, count] = [self.description.first_element, self.description.elements].map(u64::from);
        first * u64::from(self.element_bytes)..(first + count) * u64::from(self.element_bytes)
    }

    /// The bytes of a buffer's element or structure.
    pub fn element_bytes(&self) -> u32 {
        self.element_bytes
    }

    fn mips(&self) -> Range<u32> {
        self.description.first_mip..self.description.first_mip + self.description.mip_levels
    }

    fn slices(&self) -> Range<u32> {
        self.description.first_slice..self.description.first_slice + self.description.array_size
    }
}

macro_rules! view_kind {
    ($(#[$doc:meta])* $name:ident, $kind:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name(Arc<View>);

        impl $name {
            /// Creates one. `None` is Direct3D's NULL description: all of the resource, in its own format.
            ///
            /// # Errors
            /// The resource lacks the bind flag, or the dimension, format, flags or a range do not suit it.
            pub fn new(resource: &Resource, description: Option<ViewDescription>) -> Result<Self, InvalidState> {
                View::new(Kind::$kind, resource, description).map(Self)
            }
        }

        impl Deref for $name {
            type Target = View;

            fn deref(&self) -> &View {
                &self.0
            }
        }
    };
}

view_kind! {
    /// What a shader reads through a `t` register.
    ShaderResourceView, ShaderResource
}
view_kind! {
    /// Where a pixel shader's output goes.
    RenderTargetView, RenderTarget
}
view_kind! {
    /// What the depth and stencil tests read and write.
    DepthStencilView, DepthStencil
}
view_kind! {
    /// What a shader reads and writes through a `u` register.
    UnorderedAccessView, UnorderedAccess
}

impl UnorderedAccessView {
    /// The hidden counter, as CopyStructureCount reads it, if the view has one.
    pub fn counter(&self) -> Option<u32> {
        self.description.counter.then(|| self.counter.load(Ordering::Relaxed))
    }

    /// Sets the hidden counter, as binding the view with an initial count does.
    pub fn set_counter(&self, count: u32) {
        self.counter.store(count, Ordering::Relaxed);
    }
}
