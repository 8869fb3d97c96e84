//! Samples and loads of textures, which the library takes as one batch for all active lanes.

use tilemu::{
    Channel, Load, Reduction, Sample, SampleKind,
    draw::{Fetched, ViewSlot},
};

use super::{
    bounds::Bounds,
    code::{Filtering, LoadOp, Results, SampleOp},
    ledger::Taint,
    machine::{Batch, FULLY_MAPPED, Machine},
    rows::{LANES, Lanes, Row, lanes_of, quad_starts, with_lanes},
    table::Bound,
    wave::Wave,
};
use crate::error::DrawError;

const CHANNELS: [Channel; 4] = [Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha];

/// The lane of an entry in a batch of the active ones.
fn lane_of_entry(active: u64, entry: usize) -> usize {
    if active == u64::MAX { entry } else { lanes_of(active).nth(entry).unwrap_or(0) }
}

/// The rows that an op's samples are made from.
struct SampleRows<'a> {
    op: &'a SampleOp,
    wave: &'a Wave,
    /// What all of them have in common.
    blank: Sample,
    position: [&'a Lanes; 3],
    slice: &'a Lanes,
    /// The LOD, the two gradients or the offset, as the op's filtering has them.
    filtering: [&'a Lanes; 6],
}

fn filtering_rows(filtering: Filtering) -> [Row; 6] {
    let mut rows = [Row::ZERO; 6];
    match filtering {
        Filtering::Level(lod) => rows[0] = lod,
        Filtering::Gradients(gradients) | Filtering::LodOnly(gradients) => {
            rows.copy_from_slice(gradients.as_flattened())
        }
        Filtering::Gather { offset, .. } => rows[..2].copy_from_slice(&offset),
    }
    rows
}

impl<'a> SampleRows<'a> {
    fn new(op: &'a SampleOp, wave: &'a Wave) -> Self {
        let [u, v, w] = op.offset;
        let mut blank = match op.shape.axes {
            _ if op.shape.is_cube => Sample::level([0.0; 3], 0.0),
            3 => Sample::level([0.0; 3], 0.0).in_volume().offset(u, v).offset_w(w),
            2 => Sample::level([0.0; 2], 0.0).offset(u, v),
            _ => Sample::level([0.0; 2], 0.0).offset(u, 0),
        };
        // The operands that vary get a value here too, so that two ops with equal blanks set the same fields.
        blank.kind = match op.filtering {
            Filtering::Level(_) => SampleKind::Level(0.0),
            Filtering::Gradients(_) | Filtering::LodOnly(_) => SampleKind::Grad([[0.0; 3]; 2]),
            Filtering::Gather { channel, .. } => SampleKind::Gather(CHANNELS[channel]),
        };
        blank.bias = op.bias.map_or(0.0, |_| 1.0);
        (blank.lod_clamp, blank.reference) = (op.clamp.map(|_| 0.0), op.reference.map(|_| 0.0));
        let (position, filtering) = (op.position.map(|row| wave.row(row)), filtering_rows(op.filtering));
        Self {
            op,
            wave,
            blank,
            position,
            slice: wave.row(op.slice),
            filtering: filtering.map(|row| wave.row(row)),
        }
    }

    /// Fills the start of `samples`, which began as blanks, with those of some lanes.
    fn set(&self, samples: &mut [Sample], lanes: u64) {
        let (float, [a, b, c, d, e, f]) =
            (|row: &Lanes, lane: usize| f32::from_bits(row[lane]), self.filtering);
        match self.op.filtering {
            Filtering::Level(_) => {
                self.set_with(samples, lanes, |sample, lane| sample.kind = SampleKind::Level(float(a, lane)))
            }
            Filtering::Gradients(_) | Filtering::LodOnly(_) => {
                self.set_with(samples, lanes, |sample, lane| {
                    let gradient = |u, v, w| [float(u, lane), float(v, lane), float(w, lane)];
                    sample.kind = SampleKind::Grad([gradient(a, b, c), gradient(d, e, f)]);
                })
            }
            Filtering::Gather { .. } => self.set_with(samples, lanes, |sample, lane| {
                let [x, y] = self.blank.offset;
                sample.offset = [x.wrapping_add_unsigned(a[lane]), y.wrapping_add_unsigned(b[lane])];
            }),
        }
        let mut set_optional = |row: Option<Row>, set: fn(&mut Sample, f32)| {
            if let Some(row) = row.map(|row| self.wave.row(row)) {
                with_lanes(samples.iter_mut(), lanes, |sample, lane| set(sample, float(row, lane)));
            }
        };
        set_optional(self.op.bias, |sample, bias| sample.bias = bias);
        set_optional(self.op.clamp, |sample, clamp| sample.lod_clamp = Some(clamp));
        set_optional(self.op.reference, |sample, reference| sample.reference = Some(reference));
    }

    /// Each kind of filtering gets a loop of its own, with no branch in it.
    #[inline(always)]
    fn set_with(&self, samples: &mut [Sample], lanes: u64, set_filtering: impl Fn(&mut Sample, usize)) {
        let ([u, v, w], slice) = (self.position, self.slice);
        with_lanes(
            samples.iter_mut(),
            lanes,
            #[inline(always)]
            |sample, lane| {
                let float = |row: &Lanes| f32::from_bits(row[lane]);
                (sample.position, sample.slice) = ([float(u), float(v), float(w)], float(slice));
                set_filtering(sample, lane);
            },
        );
    }
}

impl Machine<'_, '_> {
    pub fn sample(&mut self, op: &SampleOp) -> Result<(), DrawError> {
        let &Bound::Texture { slot, view } = self.table.get(op.view)? else {
            self.clear_results(&op.results);
            return Ok(());
        };
        self.use_as_address(&op.position);
        self.use_as_address(&filtering_rows(op.filtering));
        self.use_as_address(&[op.slice, op.bias.unwrap_or(Row::ZERO), op.clamp.unwrap_or(Row::ZERO)]);
        if let Filtering::LodOnly(_) = op.filtering {
            return self.compute_lods(op, slot);
        }
        let (sampler, active) = (&self.table.samplers[op.sampler], self.wave.active);
        if op.reference.is_some() != matches!(sampler.reduction, Reduction::Comparison(_)) {
            let problem = "a comparison needs a comparison sampler, and any other sample a plain one";
            return Err(self.table.misuse(op.view, problem));
        }
        let (origins, rows) = (self.origins(op.view), SampleRows::new(op, self.wave));
        let (Batch { samples, fetched, .. }, entries) =
            (&mut self.common.batch, active.count_ones() as usize);
        let samples = &mut samples.like(&rows.blank)[..entries];
        rows.set(samples, active);
        fetched.resize(entries, Fetched::default());
        self.worker.sample(slot, sampler, samples, fetched, |entry| origins(lane_of_entry(active, entry)))?;
        self.deliver(&op.results, || {
            if op.reference.is_some() { Bounds::ZERO_TO_ONE } else { Bounds::of_format(view.format()) }
        });
        if let Some(reference) = op.reference {
            op.results
                .wanted()
                .for_each(|(_, row)| self.wave.add_taints_of(reference, row, &mut self.common.ledger));
        }
        Ok(())
    }

    fn compute_lods(&mut self, op: &SampleOp, slot: ViewSlot) -> Result<(), DrawError> {
        let (sampler, rows) = (&self.table.samplers[op.sampler], SampleRows::new(op, self.wave));
        // A quad shares its gradients, and only on a cube does the position matter.
        let (askers, sharing) =
            if op.shape.is_cube { (self.wave.active, 1) } else { (quad_starts(self.wave.active), 4) };
        let (samples, mut lods) = (self.common.batch.samples.like(&rows.blank), [[0; LANES]; 2]);
        rows.set(samples, askers);
        let mut answers = [[0.0; 2]; LANES];
        self.worker.lod(slot, sampler, &samples[..askers.count_ones() as usize], &mut answers)?;
        for (answer, lane) in answers.into_iter().zip(lanes_of(askers)) {
            for (row, lod) in lods.iter_mut().zip(answer) {
                row[lane..lane + sharing].fill(lod.to_bits());
            }
        }
        for (component, row) in op.results.wanted() {
            *self.wave.overwrite(row) = lods.get(component).copied().unwrap_or([0; LANES]);
        }
        Ok(())
    }

    pub fn load(&mut self, op: &LoadOp) -> Result<(), DrawError> {
        let &Bound::Texture { slot, view } = self.table.get(op.view)? else {
            self.clear_results(&op.results);
            return Ok(());
        };
        self.use_as_address(&op.address);
        let (origins, active) = (self.origins(op.view), self.wave.active);
        let [x, y, slice, mip, sample] = op.address.map(|row| self.wave.row(row));
        let Batch { loads, fetched, .. } = &mut self.common.batch;
        loads.clear();
        loads.extend(lanes_of(active).map(|lane| {
            Load::texel([x[lane] as i32, y[lane] as i32], mip[lane]).slice(slice[lane]).sample(sample[lane])
        }));
        fetched.resize(loads.len(), Fetched::default());
        self.worker.load(slot, loads, fetched, |entry| origins(lane_of_entry(active, entry)))?;
        self.deliver(&op.results, || Bounds::of_format(view.format()));
        Ok(())
    }

    /// Moves what the batch fetched into the lanes that asked.
    fn deliver(&mut self, results: &Results, bounds: impl Fn() -> Bounds) {
        let (wave, fetched) = (&mut *self.wave, &self.common.batch.fetched);
        let active = wave.active;
        for (component, row) in results.wanted() {
            let row = wave.overwrite(row);
            with_lanes(fetched.iter(), active, |fetched, lane| row[lane] = fetched.bits[component]);
        }
        if results.status != Row::SINK {
            let row = wave.overwrite(results.status);
            with_lanes(fetched.iter(), active, |fetched, lane| {
                row[lane] = if fetched.fully_mapped { FULLY_MAPPED } else { 0 }
            });
        }
        if !fetched.iter().fold(false, |any, fetched| any | fetched.suspect.is_some()) {
            return;
        }
        let bounds = bounds();
        for (fetched, lane) in fetched.iter().zip(lanes_of(active)) {
            let Some(suspect) = fetched.suspect else { continue };
            let entry = self.common.ledger.add_access(suspect, 1 << lane, wave.helpers);
            for (component, row) in
                results.wanted().filter(|(component, _)| fetched.bad_components >> component & 1 == 1)
            {
                wave.set_taint(row, lane, Taint::new(entry, component, bounds));
            }
        }
    }
}
