//! The arguments of a call, in the types that C sees, and the objects that earlier calls gave.

use std::{any::Any, ffi::c_void, mem, ptr, sync::LazyLock};

use d3d11::bindings::{IUnknown, Interface};

use crate::input::Input;

const MOST_OBJECTS: usize = 64;
/// More words than any result of a call has.
const RESULT_WORDS: usize = 4096;
/// With the sizes in `descriptions`, no legal call reads more. The pages that nothing reads take no memory.
const DATA_WORDS: usize = 64 << 20;
pub const LARGEST_PITCH: u32 = 16384;

pub struct Arguments<'a> {
    pub input: Input<'a>,
    /// The length of each array of this call.
    pub length: u32,
    objects: Vec<IUnknown>,
    /// What this call's pointers point to.
    kept: Vec<Box<dyn Any>>,
    /// Where this call may store references.
    new_objects: Vec<Vec<Option<IUnknown>>>,
}

/// Any of Direct3D's enumerations, flags and structures that consist of such words.
pub fn from_words<T: Copy, const N: usize>(words: [u32; N]) -> T {
    assert!(size_of::<T>() <= size_of_val(&words));
    // SAFETY: there are enough bytes, and the bindings' plain types hold any bits.
    unsafe { mem::transmute_copy(&words) }
}

impl<'a> Arguments<'a> {
    pub fn new(input: Input<'a>, objects: Vec<IUnknown>) -> Self {
        Self { input, length: 0, objects, kept: Vec::new(), new_objects: Vec::new() }
    }

    pub fn for_one_call(&mut self, call: impl FnOnce(&mut Self)) {
        self.length = self.input.pick([1, 1, 1, 1, 2, 3, 0, 9, 17]);
        call(self);
        self.kept.clear();
        for object in self.new_objects.drain(..).flatten().flatten() {
            if !self.objects.contains(&object) {
                self.objects.push(object);
            }
        }
        while self.objects.len() > MOST_OBJECTS || !self.objects.is_empty() && self.input.rarely() {
            let index = self.input.below(self.objects.len());
            self.objects.remove(index);
        }
    }

    /// A number, an enumeration or flags, usually below `bound`.
    pub fn below<T: Copy>(&mut self, bound: u32) -> T {
        let usual = self.input.below(bound as usize) as u32;
        self.usually([usual])
    }

    pub fn usually<T: Copy, const N: usize>(&mut self, choices: [u32; N]) -> T {
        let usual = self.input.pick(choices);
        from_words([self.input.unless_odd(usual)])
    }

    /// Always below `bound`, for a number that says how much work a legal call does.
    pub fn strictly_below(&mut self, bound: u32) -> u32 {
        self.input.below(bound as usize) as u32
    }

    /// One of the objects that have this interface. The newest is the first choice.
    pub fn find<I: Interface>(&mut self) -> Option<I> {
        let found = Vec::from_iter(self.objects.iter().rev().filter_map(|object| object.cast::<I>().ok()));
        (!found.is_empty()).then(|| self.input.pick(found))
    }

    pub fn object<I: Interface + 'static>(&mut self) -> *mut c_void {
        let object = self.find::<I>();
        self.lend(object)
    }

    pub fn objects<I: Interface + 'static>(&mut self) -> *const *mut c_void {
        self.array(Self::object::<I>)
    }

    pub fn lend<I: Interface + 'static>(&mut self, object: Option<I>) -> *mut c_void {
        let object = object.filter(|_| !self.input.rarely());
        let pointer = object.as_ref().map_or(ptr::null_mut(), I::as_raw);
        self.kept.push(Box::new(object));
        pointer
    }

    /// A pointer to the values, or rarely NULL.
    pub fn pointer<T: 'static>(&mut self, mut values: Vec<T>) -> *mut T {
        let pointer = if self.input.rarely() { ptr::null_mut() } else { values.as_mut_ptr() };
        self.kept.push(Box::new(values));
        pointer
    }

    pub fn repeated<T: 'static>(&mut self, count: u32, mut make: impl FnMut(&mut Self) -> T) -> *const T {
        let values = (0..count).map(|_| make(self)).collect();
        self.pointer(values)
    }

    pub fn one<T: 'static>(&mut self, make: impl FnMut(&mut Self) -> T) -> *const T {
        self.repeated(1, make)
    }

    /// NULL half of the time.
    pub fn optional<T: 'static>(&mut self, make: impl FnMut(&mut Self) -> T) -> *const T {
        if self.input.flag() { self.one(make) } else { ptr::null() }
    }

    pub fn array<T: 'static>(&mut self, make: impl FnMut(&mut Self) -> T) -> *const T {
        self.repeated(self.length, make)
    }

    pub fn color(&mut self) -> *const f32 {
        self.repeated(4, |arguments| arguments.input.float(1.0))
    }

    /// Room for a result, or an array of them. As a count that goes both ways, it holds the arrays' length.
    pub fn result<T>(&mut self) -> *mut T {
        let mut words = vec![0; RESULT_WORDS / 2];
        words[0] = u64::from(self.length);
        self.pointer(words).cast()
    }

    /// Room for a reference, or an array of them.
    pub fn new_object(&mut self) -> *mut *mut c_void {
        let mut room = vec![None::<IUnknown>; self.length.max(1) as usize];
        let pointer = if self.input.rarely() { ptr::null_mut() } else { room.as_mut_ptr().cast() };
        self.new_objects.push(room);
        pointer
    }

    /// Texels, vertices or indices: floats about the size of the screen, then small integers, then zeros.
    pub fn data(&mut self) -> *const c_void {
        static DATA: LazyLock<Vec<u32>> = LazyLock::new(|| {
            let (mut words, mut random) = (vec![0; DATA_WORDS], fastrand::Rng::with_seed(1));
            words[..4096].fill_with(|| (random.f32() * 3.0 - 1.0).to_bits());
            words[4096..8192].fill_with(|| random.u32(..8));
            words
        });
        if self.input.rarely() { ptr::null() } else { DATA[self.input.below(64) * 160..].as_ptr().cast() }
    }
}
