//! The samples or loads of a batch, and the scalar sampler that takes them one at a time.

use super::{
    codec::Codec,
    instruction::{Load, Sample, SampleKind, TexelValue},
    plan::SamplerPlan,
    taps::Taps,
    view::Surface,
};
use crate::types::{InvalidArgument, require};

pub(crate) enum EntryList<'a> {
    Samples(SamplerPlan<'a>, &'a [Sample]),
    Loads(Surface<'a>, &'a [Load]),
}

/// What a shader asks of one view.
pub(crate) struct Entries<'a> {
    pub list: EntryList<'a>,
    pub codec: Codec,
}

/// What a caller wants back besides the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Nothing,
    Values,
    ValuesAndStatus,
}

/// The results of the entries so far. Samples give `colors`, and loads `texels`.
#[derive(Debug, Default)]
pub(crate) struct Results {
    pub colors: Vec<[f32; 4]>,
    pub texels: Vec<TexelValue>,
    /// `None` unless the status is wanted.
    pub fully_mapped: Option<Vec<bool>>,
}

impl<'a> Entries<'a> {
    /// Checks what a format allows. Each sample's own operands are checked when it is taken.
    pub fn of_samples(
        plan: SamplerPlan<'a>,
        codec: Codec,
        samples: &'a [Sample],
    ) -> Result<Self, InvalidArgument> {
        let (format, gathers) =
            (codec.format, |sample: &Sample| matches!(sample.kind, SampleKind::Gather(_)));
        require!(format.can_filter() || samples.iter().all(gathers), UnfilterableFormat { format });
        require!(!plan.sampler.compares() || format.can_compare(), ComparisonFormat { format });
        Ok(Self { list: EntryList::Samples(plan, samples), codec })
    }

    pub fn surface(&self) -> &Surface<'a> {
        match &self.list {
            EntryList::Samples(plan, _) => &plan.surface,
            EntryList::Loads(surface, _) => surface,
        }
    }

    pub fn len(&self) -> usize {
        match self.list {
            EntryList::Samples(_, samples) => samples.len(),
            EntryList::Loads(_, loads) => loads.len(),
        }
    }

    /// Replaces `taps` with those of one entry.
    pub fn find_taps(&self, index: usize, taps: &mut Taps) -> Result<(), InvalidArgument> {
        taps.clear();
        match &self.list {
            EntryList::Samples(plan, samples) => plan.add(&samples[index], taps)?,
            EntryList::Loads(surface, loads) => surface.add_load(&self.codec, &loads[index], taps),
        }
        Ok(())
    }

    /// The first load inside the resource whose sample index is past the count, and its position.
    pub fn load_of_missing_sample(&self) -> Option<(usize, &'a Load)> {
        let EntryList::Loads(surface, loads) = &self.list else { return None };
        loads.iter().enumerate().find(|(_, load)| {
            load.sample >= surface.tiling.element.samples && {
                let mut taps = Taps::default();
                surface.add_load(&self.codec, &load.sample(0), &mut taps);
                !taps.taps.is_empty()
            }
        })
    }

    /// Empty results, with room for all that are wanted.
    pub fn room_for_results(&self, wanted: Wanted) -> Option<Results> {
        let (colors, texels) = match self.list {
            _ if wanted == Wanted::Nothing => return None,
            EntryList::Samples(..) => (Vec::with_capacity(self.len()), Vec::new()),
            EntryList::Loads(..) => (Vec::new(), Vec::with_capacity(self.len())),
        };
        let fully_mapped = (wanted == Wanted::ValuesAndStatus).then(|| Vec::with_capacity(self.len()));
        Some(Results { colors, texels, fully_mapped })
    }
}
