//! From taps and the contents of their tiles to results. It needs no lock.

use std::hint::black_box;

use crate::{
    Reduction, Sample, SampleKind, Sampler, TexelValue,
    contents::{Contents, TileView},
    pieces::Span,
    sampling::{block::Block, codec::Codec, slots::Slots, taps::Tap},
};

/// Taps whose cache misses are started together.
const CHUNK: usize = 256;

/// What a batch sees of one tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Page<'a> {
    /// `None` reads as zero.
    view: Option<&'a TileView>,
    /// The quick way in, if all of it is defined: its bytes, or a pattern that fills it.
    bytes: Option<&'a [u8]>,
    is_mapped: bool,
}

impl<'a> Page<'a> {
    pub fn new(view: Option<&'a TileView>, is_mapped: bool) -> Self {
        let whole = view.map(|view| &view.contents).filter(|contents| contents.defined.is_all());
        Self { view, bytes: whole.and_then(Contents::period), is_mapped }
    }

    /// No rule is judged for an optional tap, so it leaves out what is not defined.
    fn serves(&self, tap: &Tap, offset: usize, bytes: usize) -> bool {
        !tap.optional
            || self
                .view
                .is_none_or(|view| view.contents.defined.contains(Span::run(offset as u32, bytes as u32)))
    }
}

/// The `N` bytes of the element at `offset`.
#[inline(always)]
fn element<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    let start = offset & (bytes.len() - 1);
    bytes[start..start + N].try_into().unwrap_or([0; N])
}

/// The texels under a batch's taps.
pub(crate) struct Reader<'a> {
    codec: Codec,
    zero: TexelValue,
    pitch: usize,
    slots: &'a Slots,
    /// One for each slot.
    pages: &'a [Page<'a>],
    /// Neighbouring taps mostly share a block.
    last_block: Option<(u128, Block)>,
}

impl<'a> Reader<'a> {
    pub fn new(codec: Codec, pitch: u32, slots: &'a Slots, pages: &'a [Page<'a>]) -> Self {
        Self { codec, zero: codec.zero(), pitch: pitch as usize, slots, pages, last_block: None }
    }

    /// `None` for the border.
    #[inline(always)]
    fn page(&self, tap: &Tap) -> Option<&'a Page<'a>> {
        self.pages.get(self.slots.of(tap.tile))
    }

    #[inline(always)]
    fn offsets(&self, tap: &Tap) -> [usize; 4] {
        let right = if tap.fraction[0] > 0 { self.codec.bytes } else { 0 };
        let down = if tap.fraction[1] > 0 { self.pitch } else { 0 };
        [0, right, down, down + right].map(|step| usize::from(tap.offset) + step)
    }

    /// Reads a byte of each row. Nothing waits for these loads, so their misses overlap.
    fn warm(&self, taps: &[Tap]) {
        let mut sum = 0;
        for tap in taps {
            if let Some(bytes) = self.page(tap).and_then(|page| page.bytes) {
                let [top, .., bottom] = self.offsets(tap);
                sum ^= element::<1>(bytes, top)[0] ^ element::<1>(bytes, bottom)[0];
            }
        }
        black_box(sum);
    }

    /// The result of each of `count` samples, from its taps.
    #[inline(always)]
    fn each<T>(
        &mut self,
        taps: &[Tap],
        count: usize,
        mut result: impl FnMut(&mut Self, usize, &[Tap]) -> T,
    ) -> Vec<T> {
        let (mut next, mut warmed) = (0, 0);
        let one = |index: usize| {
            if next >= warmed {
                warmed = taps.len().min(next + CHUNK);
                self.warm(&taps[next..warmed]);
            }
            let first = next;
            while taps.get(next).is_some_and(|tap| tap.sample as usize == index) {
                next += 1;
            }
            result(self, index, &taps[first..next])
        };
        (0..count).map(one).collect()
    }

    fn texel(&mut self, page: &Page<'_>, offset: usize, in_block: u8) -> TexelValue {
        let Some(view) = page.view else { return self.zero };
        let element = match (page.bytes, self.codec.bytes) {
            (Some(bytes), 1) => u8::from_le_bytes(element(bytes, offset)).into(),
            (Some(bytes), 2) => u16::from_le_bytes(element(bytes, offset)).into(),
            (Some(bytes), 4) => u32::from_le_bytes(element(bytes, offset)).into(),
            (Some(bytes), 8) => u64::from_le_bytes(element(bytes, offset)).into(),
            (Some(bytes), _) => u128::from_le_bytes(element(bytes, offset)),
            (None, bytes) => {
                let mut element = [0; 16];
                view.read(offset as u32, &mut element[..bytes]);
                u128::from_le_bytes(element)
            }
        };
        let Some(compression) = self.codec.compression() else { return self.codec.decode(element, 0) };
        self.last_block.take_if(|(last, _)| *last != element);
        let (_, block) =
            self.last_block.get_or_insert_with(|| (element, compression.decode(element, self.codec.numeric)));
        TexelValue::Float(block[usize::from(in_block)])
    }

    /// Whether no tap of each of `count` samples is on a NULL tile.
    pub fn fully_mapped(&self, taps: &[Tap], count: usize) -> Vec<bool> {
        let mut mapped = vec![true; count];
        for tap in taps {
            mapped[tap.sample as usize] &= self.page(tap).is_none_or(|page| page.is_mapped);
        }
        mapped
    }

    pub fn load(&mut self, taps: &[Tap], count: usize) -> Vec<TexelValue> {
        let order = self.codec.unorm_bytes();
        self.each(taps, count, |reader, _, taps| {
            let Some((tap, page)) = taps.first().and_then(|tap| Some((tap, reader.page(tap)?))) else {
                return reader.zero;
            };
            match (order, page.bytes) {
                (Some(order), Some(bytes)) => TexelValue::Float(
                    order.arrange(element(bytes, tap.offset.into()).map(|code| f32::from(code) / 255.0)),
                ),
                _ => reader.texel(page, tap.offset.into(), tap.in_block),
            }
        })
    }

    pub fn sample(&mut self, taps: &[Tap], sampler: &Sampler, samples: &[Sample]) -> Vec<[f32; 4]> {
        let order = self.codec.unorm_bytes().filter(|_| sampler.reduction == Reduction::Average);
        let border = self.codec.fit(sampler.border_color);
        self.each(taps, samples.len(), |reader, index, taps| {
            let sample = &samples[index];
            let order = order.filter(|_| !matches!(sample.kind, SampleKind::Gather(_)));
            match order.and_then(|order| Some(order.arrange(reader.average_bytes(taps)?))) {
                Some(value) => value,
                None => reader.reduce(taps, sampler.reduction, border, sample),
            }
        })
    }

    /// The weighted average of texels of four UNORM bytes, if all are in memory.
    #[inline(always)]
    fn average_bytes(&self, taps: &[Tap]) -> Option<[f32; 4]> {
        let (mut sum, mut total) = ([0.0; 4], 0.0);
        for tap in taps {
            let bytes = self.page(tap)?.bytes?;
            let [a, b, c, d] = self.offsets(tap).map(|offset| element::<4>(bytes, offset).map(f32::from));
            let [across, down] = tap.fraction.map(|fraction| f32::from(fraction) / 256.0);
            for lane in 0..4 {
                let (top, bottom) =
                    (a[lane] + (b[lane] - a[lane]) * across, c[lane] + (d[lane] - c[lane]) * across);
                sum[lane] += (top + (bottom - top) * down) * tap.weight;
            }
            total += tap.weight;
        }
        (total > 0.0).then(|| sum.map(|sum| sum / (total * 255.0)))
    }

    /// Any format, under any reduction.
    #[inline(never)]
    fn reduce(&mut self, taps: &[Tap], reduction: Reduction, border: [f32; 4], sample: &Sample) -> [f32; 4] {
        let reference = self.codec.limit(sample.reference.unwrap_or(0.0));
        let gathered =
            if let SampleKind::Gather(channel) = sample.kind { Some(channel as usize) } else { None };
        // Negative zero, and NaN for the extremes, leave the first texel as it is.
        let (mut sum, mut total, mut extreme) = ([-0.0; 4], [0.0; 4], [f32::NAN; 4]);
        let mut add = |lane: u8, weight: f32, mut texel: [f32; 4]| {
            if let Reduction::Comparison(comparison) = reduction {
                texel = [f32::from(comparison.passes(reference, texel[gathered.unwrap_or(0)])); 4];
            }
            for channel in (0..4).filter(|&channel| gathered.is_none() || channel == usize::from(lane)) {
                let value = texel[gathered.unwrap_or(channel)];
                sum[channel] += value * weight;
                total[channel] += weight;
                extreme[channel] = if reduction == Reduction::Minimum {
                    extreme[channel].min(value)
                } else {
                    extreme[channel].max(value)
                };
            }
        };
        if taps.is_empty() {
            (0..4).for_each(|lane| add(lane, 1.0, self.zero.to_f32()));
        }
        for tap in taps {
            let Some(page) = self.page(tap) else {
                add(tap.lane, tap.weight, border);
                continue;
            };
            let [across, down] = tap.fraction.map(|fraction| f32::from(fraction) / 256.0);
            let shares =
                [(1.0 - across) * (1.0 - down), across * (1.0 - down), (1.0 - across) * down, across * down];
            for (offset, share) in self.offsets(tap).into_iter().zip(shares) {
                if share > 0.0 && page.serves(tap, offset, self.codec.bytes) {
                    add(tap.lane, tap.weight * share, self.texel(page, offset, tap.in_block).to_f32());
                }
            }
        }
        match reduction {
            Reduction::Minimum | Reduction::Maximum if gathered.is_none() => extreme,
            _ => std::array::from_fn(|channel| sum[channel] / total[channel]),
        }
    }
}
