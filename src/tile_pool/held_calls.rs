//! Calls that many pages remember, counted under the device's lock.
//!
//! With an `Arc` in each page, atomic counting would take two fifths of a remap.

use std::{num::NonZeroU32, ops::Index, sync::Arc};

use crate::report::Call;

/// One share in a call. It is not `Copy`, so that it is released only once.
#[derive(Debug)]
pub(crate) struct HeldCall(NonZeroU32);

impl HeldCall {
    #[inline]
    fn slot(&self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Debug, Default)]
struct Slot {
    call: Option<Arc<Call>>,
    shares: u32,
}

#[derive(Debug, Default)]
pub(crate) struct HeldCalls {
    slots: Vec<Slot>,
    free: Vec<usize>,
    /// A call takes all its shares before the next call begins, so only this slot can hold it already.
    latest: usize,
}

impl HeldCalls {
    /// A slot and its place in the free list, in vectors that may have twice the room that they need.
    pub const SLOT_BYTES: u64 = 2 * (size_of::<Slot>() + size_of::<usize>()) as u64;

    /// The host memory of the slots. The calls are metered by themselves.
    pub fn bytes(&self) -> u64 {
        self.slots.len() as u64 * Self::SLOT_BYTES
    }

    #[inline]
    pub fn hold(&mut self, call: &Arc<Call>) -> HeldCall {
        let latest = self.slots.get(self.latest).and_then(|slot| slot.call.as_ref());
        if !latest.is_some_and(|latest| Arc::ptr_eq(latest, call)) {
            self.admit(call);
        }
        self.slots[self.latest].shares += 1;
        HeldCall(NonZeroU32::MIN.saturating_add(self.latest as u32))
    }

    #[cold]
    fn admit(&mut self, call: &Arc<Call>) {
        self.latest = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.slots.len() - 1
        });
        self.slots[self.latest].call = Some(call.clone());
    }

    #[inline]
    pub fn release(&mut self, held: HeldCall) {
        let slot = &mut self.slots[held.slot()];
        slot.shares -= 1;
        if slot.shares == 0 {
            slot.call = None;
            self.free.push(held.slot());
        }
    }
}

impl Index<&HeldCall> for HeldCalls {
    type Output = Arc<Call>;

    fn index(&self, held: &HeldCall) -> &Arc<Call> {
        self.slots[held.slot()].call.as_ref().expect("a call lives as long as a share in it")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{Moment, Site};

    fn call(sequence: u64) -> Arc<Call> {
        Arc::new(Call {
            moment: Moment::numbered(sequence),
            frame: 0,
            site: Site::caller(),
            name: "map",
            resource: None,
            charge: Default::default(),
        })
    }

    #[test]
    fn a_call_lives_until_its_last_share_is_released() {
        let (mut calls, first, second) = (HeldCalls::default(), call(1), call(2));
        let (one, two, other) = (calls.hold(&first), calls.hold(&first), calls.hold(&second));
        calls.release(one);
        assert_eq!((calls[&two].moment.number(), calls[&other].moment.number()), (1, 2));
        calls.release(two);
        assert_eq!((Arc::strong_count(&first), Arc::strong_count(&second)), (1, 2));
    }

    #[test]
    fn a_page_that_is_remapped_for_ever_needs_two_slots() {
        let mut calls = HeldCalls::default();
        let mut held = calls.hold(&call(0));
        for sequence in 1..100 {
            let next = calls.hold(&call(sequence));
            calls.release(std::mem::replace(&mut held, next));
            assert_eq!(calls[&held].moment.number(), sequence);
        }
        assert_eq!(calls.slots.len(), 2);
    }
}
