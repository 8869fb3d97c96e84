//! A row of binding slots.

/// `N` slots, each empty or holding a `T`. It stores only as far as the last one that was filled.
#[derive(Clone, Debug)]
pub struct Slots<T, const N: usize>(Vec<Option<T>>);

impl<T, const N: usize> Default for Slots<T, N> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const N: usize> Slots<T, N> {
    /// Fills or empties a slot. Returns `false`, having done nothing, if there is no such slot.
    pub fn set(&mut self, slot: usize, value: impl Into<Option<T>>) -> bool {
        let value = value.into();
        if slot < N && slot >= self.0.len() && value.is_some() {
            self.0.resize_with(slot + 1, || None);
        }
        if let Some(held) = self.0.get_mut(slot) {
            *held = value;
        }
        slot < N
    }

    /// What a slot holds.
    pub fn get(&self, slot: usize) -> Option<&T> {
        self.0.get(slot)?.as_ref()
    }

    /// The filled slots, with their numbers.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        self.0.iter().enumerate().filter_map(|(slot, held)| Some((slot, held.as_ref()?)))
    }

    /// Empties each filled slot that `keep` refuses.
    pub fn retain(&mut self, mut keep: impl FnMut(usize, &T) -> bool) {
        for (slot, held) in self.0.iter_mut().enumerate() {
            held.take_if(|value| !keep(slot, value));
        }
    }

    /// Empties every slot.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
