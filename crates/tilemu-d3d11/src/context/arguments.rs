//! Parameters that many methods share: flags, arrays of objects, and ranges of slots.

use std::ops::Range;

use smallvec::SmallVec;
use tilemu::{BindFlags, ResourceDesc, Usage};
use tilemu_d3d11_bindings::*;

use crate::{
    com::{Class, Handle, Object, Owner, required},
    emulator::Fallible,
    objects::{Resource, View, ViewKind, require},
};

/// The entries of an array of objects, each of which may be NULL.
pub(super) type Entries<T> = SmallVec<[Option<Handle<T>>; 8]>;

/// The flags of the parameter `name` that are set, of those that it may have.
pub(super) fn flags<const N: usize>(given: u32, known: [i32; N], name: &str) -> Fallible<[bool; N]> {
    let unknown = known.iter().fold(given, |rest, flag| rest & !flag.cast_unsigned());
    require!(unknown == 0, "{name} has the unknown flags {unknown:#x}");
    Ok(known.map(|flag| given & flag.cast_unsigned() != 0))
}

/// The four components of a colour or a clear value.
pub(super) fn components<T: Copy>(values: In<T>, name: &str) -> Fallible<[T; 4]> {
    // SAFETY: the parameter is declared as an array of four.
    let values = required(unsafe { values.slice(4) }, name)?;
    Ok(std::array::from_fn(|index| values[index]))
}

/// The slots that a setter or a getter names, which is also the length of each of its arrays.
#[derive(Clone, Copy)]
pub(super) struct SlotRange {
    first: u32,
    count: u32,
}

impl SlotRange {
    /// Fails unless they are all among the first `total`.
    pub fn new(first: u32, count: u32, total: usize) -> Fallible<Self> {
        let end = u64::from(first) + u64::from(count);
        require!(end <= total as u64, "it names {count} slots from slot {first}, and there are {total}");
        Ok(Self { first, count })
    }

    pub fn slots(self) -> Range<usize> {
        self.first as usize..(self.first + self.count) as usize
    }

    /// One of the method's arrays, or `None` for NULL.
    pub fn optional<'a, T>(self, array: In<'a, T>) -> Option<&'a [T]> {
        // SAFETY: the program promises an entry for each slot.
        unsafe { array.slice(self.count) }
    }

    /// One of the method's arrays, which may be NULL only if there are no slots.
    pub fn array<'a, T>(self, array: In<'a, T>, name: &str) -> Fallible<&'a [T]> {
        if self.count == 0 { Ok(&[]) } else { required(self.optional(array), name) }
    }

    /// The objects in one of the method's arrays.
    pub fn objects<T: Class<Parent = Owner>>(
        self,
        owner: &Owner,
        array: In<Option<impl Interface>>,
        name: &str,
    ) -> Fallible<Entries<T>> {
        self.array(array, name)?.iter().map(|entry| owner.find_optional(entry.as_ref(), name)).collect()
    }

    /// The buffers in one of the method's arrays, each of which needs a bind flag.
    pub fn buffers(
        self,
        owner: &Owner,
        array: In<Option<ID3D11Buffer>>,
        needs: BindFlags,
        name: &str,
    ) -> Fallible<Entries<Resource>> {
        let buffers = self.objects(owner, array, name)?;
        buffers.iter().flatten().try_for_each(|buffer| check_buffer(buffer, needs, name))?;
        Ok(buffers)
    }

    /// The views in one of the method's arrays, all of one kind.
    pub fn views(
        self,
        owner: &Owner,
        array: In<Option<impl Interface>>,
        kind: ViewKind,
        name: &str,
    ) -> Fallible<Entries<View>> {
        self.array(array, name)?
            .iter()
            .map(|entry| optional_view(owner, entry.as_ref(), kind, name))
            .collect()
    }

    /// Fills one of a getter's arrays, unless it is NULL.
    pub fn answer<T>(self, array: Out<T>, entry: impl FnMut(usize) -> T) {
        // SAFETY: the program promises room for an entry for each slot.
        unsafe { array.fill(self.slots().map(entry)) }
    }
}

pub(super) fn check_buffer(buffer: &Object<Resource>, needs: BindFlags, name: &str) -> Fallible {
    let desc = buffer.resource(name)?.tiling().desc();
    require!(
        desc.is_buffer() && desc.bind().contains(needs),
        "{name} needs a buffer with the bind flag {needs}"
    );
    Ok(())
}

pub(super) fn usage(resource: &tilemu::Resource) -> Usage {
    match resource.tiling().desc() {
        ResourceDesc::Buffer(buffer) => buffer.usage,
        desc => desc.texture().map_or(Usage::Default, |texture| texture.usage),
    }
}

/// The library's resource behind the parameter `name`.
pub(super) fn resource(
    owner: &Owner,
    interface: Ref<impl Interface>,
    name: &str,
) -> Fallible<tilemu::Resource> {
    owner.find::<Resource>(interface.as_ref(), name)?.resource(name).cloned()
}

/// The view behind the parameter `name`, which may be NULL.
pub(super) fn optional_view(
    owner: &Owner,
    interface: Option<&impl Interface>,
    kind: ViewKind,
    name: &str,
) -> Fallible<Option<Handle<View>>> {
    let view = owner.find_optional::<View>(interface, name)?;
    require!(view.as_ref().is_none_or(|view| view.kind == kind), "{name} is a view of another kind");
    Ok(view)
}

/// The view behind the parameter `name`.
pub(super) fn view(
    owner: &Owner,
    interface: Ref<impl Interface>,
    kind: ViewKind,
    name: &str,
) -> Fallible<Handle<View>> {
    required(optional_view(owner, interface.as_ref(), kind, name)?, name)
}

/// A new public reference to what a slot holds.
pub(super) fn public<T: Class, I: Interface>(held: Option<&Handle<T>>) -> Option<I> {
    held?.interface()
}
