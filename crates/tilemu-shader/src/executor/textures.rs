//! Samples and loads of textures, which the library takes as one batch for all active lanes.

use tilemu::{
    Channel, Format, Load, Reduction, Sample, SampleKind,
    draw::{Fetched, ViewSlot},
};

use super::{
    code::{Filtering, LoadOp, Results, SampleOp},
    ledger::Taint,
    machine::{Batch, Machine},
    rows::{LANES, Lanes, Row, lanes_of},
    table::Bound,
};
use crate::error::DrawError;

const CHANNELS: [Channel; 4] = [Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha];

/// Whether every texel of the format is a finite number.
pub(super) fn is_normalised(format: Format) -> bool {
    format.name().contains("NORM")
}

/// The lane of an entry in a batch of the active ones.
fn lane_of_entry(active: u64, entry: usize) -> usize {
    if active == u64::MAX { entry } else { lanes_of(active).nth(entry).unwrap_or(0) }
}

#[inline(always)]
fn floats(rows: [&Lanes; 3], lane: usize) -> [f32; 3] {
    [f32::from_bits(rows[0][lane]), f32::from_bits(rows[1][lane]), f32::from_bits(rows[2][lane])]
}

/// Sets part of each active lane's sample.
#[inline(always)]
fn set_each(samples: &mut [Sample], active: u64, set: impl Fn(&mut Sample, usize)) {
    samples.iter_mut().zip(lanes_of(active)).for_each(|(sample, lane)| set(sample, lane));
}

impl Machine<'_, '_> {
    pub fn sample(&mut self, op: &SampleOp) -> Result<(), DrawError> {
        let &Bound::Texture { slot, view } = self.table.get(op.view)? else {
            self.clear_results(&op.results);
            return Ok(());
        };
        let (sampler, active) = (&self.table.samplers[op.sampler], self.wave.active);
        self.collect_samples(op);
        if let Filtering::LodOnly(_) = op.filtering {
            self.clear_results(&op.results);
            return self.compute_lods(op, slot);
        }
        if op.reference.is_some() != matches!(sampler.reduction, Reduction::Comparison(_)) {
            let problem = "a comparison needs a comparison sampler, and any other sample a plain one";
            return Err(self.table.misuse(op.view, problem));
        }
        let origins = self.origins(op.view);
        let Batch { samples, fetched, .. } = &mut self.common.batch;
        fetched.resize(LANES, Fetched::default());
        let fetched = &mut fetched[..samples.len()];
        self.worker.sample(slot, sampler, samples, fetched, |entry| origins(lane_of_entry(active, entry)))?;
        self.deliver(&op.results, || op.reference.is_some() || is_normalised(view.format()));
        Ok(())
    }

    fn collect_samples(&mut self, op: &SampleOp) {
        let [u, v, w] = op.offset;
        let blank = match op.shape.axes {
            _ if op.shape.is_cube => Sample::level([0.0; 3], 0.0),
            3 => Sample::level([0.0; 3], 0.0).in_volume().offset(u, v).offset_w(w),
            2 => Sample::level([0.0; 2], 0.0).offset(u, v),
            _ => Sample::level([0.0; 2], 0.0).offset(u, 0),
        };
        let [bias, clamp] = [op.bias, op.clamp].map(Option::unwrap_or_default);
        self.use_as_address(&op.position);
        self.use_as_address(&[op.slice, bias, clamp]);
        match op.filtering {
            Filtering::Level(lod) => self.use_as_address(&[lod]),
            Filtering::Gradients(rows) | Filtering::LodOnly(rows) => self.use_as_address(rows.as_flattened()),
            Filtering::Gather { offset, .. } => self.use_as_address(&offset),
        }

        let (wave, active, samples) = (&*self.wave, self.wave.active, &mut self.common.batch.samples);
        let float = |row: Row| {
            let row = wave.row(row);
            move |lane: usize| f32::from_bits(row[lane])
        };
        let (position, slice) = (op.position.map(|row| wave.row(row)), float(op.slice));
        samples.clear();
        samples.resize(active.count_ones() as usize, blank);
        set_each(samples, active, |sample, lane| {
            (sample.position, sample.slice) = (floats(position, lane), slice(lane))
        });
        match op.filtering {
            Filtering::Level(lod) => {
                let lod = float(lod);
                set_each(samples, active, |sample, lane| sample.kind = SampleKind::Level(lod(lane)));
            }
            Filtering::Gradients(rows) | Filtering::LodOnly(rows) => {
                let [x, y] = rows.map(|rows| rows.map(|row| wave.row(row)));
                set_each(samples, active, |sample, lane| {
                    sample.kind = SampleKind::Grad([floats(x, lane), floats(y, lane)])
                });
            }
            Filtering::Gather { channel, offset } => set_each(samples, active, |sample, lane| {
                sample.kind = SampleKind::Gather(CHANNELS[channel]);
                for (sum, row) in sample.offset.iter_mut().zip(offset) {
                    *sum = sum.wrapping_add(wave.row(row)[lane] as i32);
                }
            }),
        }
        if let Some(bias) = op.bias.map(float) {
            set_each(samples, active, |sample, lane| *sample = sample.bias(bias(lane)));
        }
        if let Some(clamp) = op.clamp.map(float) {
            set_each(samples, active, |sample, lane| sample.lod_clamp = Some(clamp(lane)));
        }
        if let Some(reference) = op.reference.map(float) {
            set_each(samples, active, |sample, lane| sample.reference = Some(reference(lane)));
        }
    }

    fn compute_lods(&mut self, op: &SampleOp, slot: ViewSlot) -> Result<(), DrawError> {
        let sampler = &self.table.samplers[op.sampler];
        let mut last: Option<(&Sample, [f32; 2])> = None;
        for (sample, lane) in self.common.batch.samples.iter().zip(lanes_of(self.wave.active)) {
            // A quad shares its gradients, and only on a cube does the position matter.
            let lods = match last {
                Some((last, lods)) if !op.shape.is_cube && last.kind == sample.kind => lods,
                _ => self.worker.lod(slot, sampler, sample)?,
            };
            last = Some((sample, lods));
            for (row, lod) in op.results.components.into_iter().zip(lods) {
                self.wave.row_mut(row)[lane] = lod.to_bits();
            }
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
        fetched.resize(LANES, Fetched::default());
        let fetched = &mut fetched[..loads.len()];
        self.worker.load(slot, loads, fetched, |entry| origins(lane_of_entry(active, entry)))?;
        self.deliver(&op.results, || is_normalised(view.format()));
        Ok(())
    }

    /// Moves what the batch fetched into the lanes that asked.
    fn deliver(&mut self, results: &Results, is_bounded: impl Fn() -> bool) {
        let (wave, fetched) = (&mut *self.wave, &self.common.batch.fetched);
        let entries = fetched.iter().zip(lanes_of(wave.active));
        for (component, row) in results.wanted() {
            let row = wave.overwrite(row);
            entries.clone().for_each(|(fetched, lane)| row[lane] = fetched.bits[component]);
        }
        if results.status != Row::SINK {
            let row = wave.overwrite(results.status);
            entries
                .clone()
                .for_each(|(fetched, lane)| row[lane] = u32::from(fetched.fully_mapped).wrapping_neg());
        }
        for (fetched, lane) in entries {
            let Some(suspect) = fetched.suspect else { continue };
            let entry = self.common.ledger.add_access(suspect, 1 << lane, wave.helpers);
            let taint = Taint { bits: u32::MAX, entry, is_bounded: is_bounded() };
            for (_, row) in
                results.wanted().filter(|(component, _)| fetched.bad_components >> component & 1 == 1)
            {
                wave.set_taint(row, lane, taint);
            }
        }
    }
}
