//! Rectangles of pixels.

/// From `min` up to, and not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: [i32; 2],
    pub end: [i32; 2],
}

impl Rect {
    pub fn square(min: [i32; 2], side: i32) -> Self {
        Self { min, end: min.map(|at| at + side) }
    }

    pub fn intersect(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].max(other.min[axis])),
            end: [0, 1].map(|axis| self.end[axis].min(other.end[axis])),
        }
    }

    pub fn is_empty(self) -> bool {
        self.min[0] >= self.end[0] || self.min[1] >= self.end[1]
    }

    pub fn area(self) -> u64 {
        let [width, height] = [0, 1].map(|axis| (self.end[axis] - self.min[axis]).max(0) as u64);
        width * height
    }

    /// The corners of the aligned squares that it meets, row by row. `SIDE` is a power of two.
    pub fn squares<const SIDE: i32>(self) -> impl Iterator<Item = [i32; 2]> {
        let along =
            move |axis: usize| self.min[axis].div_euclid(SIDE)..(self.end[axis] + SIDE - 1).div_euclid(SIDE);
        along(1).flat_map(move |row| along(0).map(move |column| [column * SIDE, row * SIDE]))
    }
}
