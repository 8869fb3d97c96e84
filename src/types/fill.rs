//! A tile's worth of bytes that can be computed, and so need not be stored.

/// Each byte is a function of its offset in the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    /// These bytes over and over: zeros, or one colour.
    Pattern([u8; PERIOD]),
    /// Bytes that follow from a key. None of them is zero.
    Noise(u64),
}

/// The size of the largest element, which every other that can be tiled divides.
const PERIOD: usize = 16;

/// The finaliser of SplitMix64.
pub(crate) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

fn repeats_every(bytes: &[u8], period: usize) -> bool {
    bytes.len() <= period || bytes[period..] == bytes[..bytes.len() - period]
}

impl Fill {
    pub const ZERO: Self = Self::Pattern([0; PERIOD]);

    /// What [`Data::unspecified`](crate::Data::unspecified) writes.
    pub const UNSPECIFIED: Self = Self::Noise(0);

    /// Noise that depends on each of `parts`.
    pub fn noise(parts: impl IntoIterator<Item = u64>) -> Self {
        Self::Noise(Self::key(parts))
    }

    /// A hash of `parts`, the same on every machine.
    pub fn key(parts: impl IntoIterator<Item = u64>) -> u64 {
        parts.into_iter().fold(0, |key, part| mix(key ^ part))
    }

    /// The shortest power-of-two period, up to 16, of `pattern` repeated without end.
    pub fn period_of(pattern: &[u8]) -> Option<usize> {
        let divides =
            |&period: &usize| pattern.len().is_multiple_of(period) && repeats_every(pattern, period);
        [1, 2, 4, 8, PERIOD].into_iter().find(divides).filter(|_| !pattern.is_empty())
    }

    /// The fill that repeats one `period` so that its byte `phase` falls at `offset`.
    pub fn repeating(period: &[u8], phase: u64, offset: u32) -> Self {
        let shift = phase.wrapping_sub(offset.into()) as usize;
        Self::Pattern(std::array::from_fn(|at| period[at.wrapping_add(shift) % period.len()]))
    }

    /// The fill that equals a whole tile's bytes, if one does. Real data is turned down at once.
    pub fn of_tile(bytes: &[u8]) -> Option<Self> {
        bytes.first_chunk().filter(|_| repeats_every(bytes, PERIOD)).map(|&pattern| Self::Pattern(pattern))
    }

    /// Whether every element of this size is the same. For 12 bytes, the pattern must repeat every 4.
    pub fn is_solid(&self, element_bytes: u32) -> bool {
        matches!(self, Self::Pattern(pattern) if repeats_every(pattern, 1 << element_bytes.trailing_zeros()))
    }

    /// Writes the bytes from `offset` on.
    pub fn write(&self, offset: u32, out: &mut [u8]) {
        let (mut chunk_index, skip) = (offset as usize / PERIOD, offset as usize % PERIOD);
        let (head, rest) = out.split_at_mut(((PERIOD - skip) % PERIOD).min(out.len()));
        if !head.is_empty() {
            head.copy_from_slice(&self.chunk(chunk_index)[skip..][..head.len()]);
            chunk_index += 1;
        }
        let (chunks, tail) = rest.as_chunks_mut();
        match self {
            Self::Pattern(pattern) => chunks.fill(*pattern),
            Self::Noise(_) => {
                chunks.iter_mut().zip(chunk_index..).for_each(|(out, index)| *out = self.chunk(index))
            }
        }
        tail.copy_from_slice(&self.chunk(chunk_index + chunks.len())[..tail.len()]);
    }

    fn chunk(&self, index: usize) -> [u8; PERIOD] {
        const ONES: u128 = u128::from_le_bytes([1; PERIOD]);
        match *self {
            Self::Pattern(pattern) => pattern,
            Self::Noise(key) => {
                let low = mix(key.wrapping_add(index as u64));
                let bits = u128::from(mix(low)) << 64 | u128::from(low);
                (bits | ONES).to_le_bytes()
            }
        }
    }
}

/// Writes the bytes of an endless repetition of `pattern`, from `position` on.
pub(crate) fn write_repeated(pattern: &[u8], position: u64, out: &mut [u8]) {
    let (before, from) = pattern.split_at((position % pattern.len() as u64) as usize);
    let mut filled = 0;
    for part in [from, before] {
        let len = part.len().min(out.len() - filled);
        out[filled..][..len].copy_from_slice(&part[..len]);
        filled += len;
    }
    while filled < out.len() {
        let len = filled.min(out.len() - filled);
        out.copy_within(..len, filled);
        filled += len;
    }
}
