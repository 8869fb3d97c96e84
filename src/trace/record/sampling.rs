//! The fields of the calls that go through a view.

use super::line::{JsonObject, Name, Output, Real, Tuple};
use crate::{
    device::ViewCall,
    sampling::{Load, MapDesc, MapRead, Reduction, Sample, SampleKind, Sampler, ViewDesc},
};

impl JsonObject {
    pub fn view(&mut self, view: &ViewDesc) -> &mut Self {
        self.optional("format", view.format.map(Name))
            .unless("first_mip", view.first_mip, 0)
            .optional("mip_levels", view.mip_levels)
            .unless("first_slice", view.first_slice, 0)
            .optional("array_size", view.array_size)
    }

    fn sampler(&mut self, sampler: &Sampler) -> &mut Self {
        let default = Sampler::linear();
        match sampler.reduction {
            Reduction::Comparison(comparison) => self.field("comparison", Name(comparison)),
            reduction => self.unless("reduction", Name(reduction), Name(default.reduction)),
        }
        .unless("filter", Name(sampler.min_filter), Name(default.min_filter))
        .unless("mag_filter", Name(sampler.mag_filter), Name(sampler.min_filter))
        .unless("mip_filter", Name(sampler.mip_filter), Name(default.mip_filter))
        .unless("max_anisotropy", sampler.max_anisotropy, default.max_anisotropy)
        .unless("address", Tuple(sampler.address.map(Name)), Tuple(default.address.map(Name)))
        .unless("border_color", Tuple(sampler.border_color.map(Real)), Tuple(default.border_color.map(Real)))
        .unless("bias", Real(sampler.bias), Real(default.bias))
        .unless("min_lod", Real(sampler.min_lod), Real(default.min_lod))
        .unless("max_lod", Real(sampler.max_lod), Real(default.max_lod))
    }

    fn vector(&mut self, name: &str, vector: [f32; 3], is_cube: bool) -> &mut Self {
        let [x, y, z] = vector.map(Real);
        if is_cube { self.field(name, Tuple([x, y, z])) } else { self.field(name, Tuple([x, y])) }
    }

    fn sample(&mut self, sample: &Sample) {
        self.vector("uv", sample.position, sample.is_cube);
        match sample.kind {
            SampleKind::Level(lod) => self.unless("lod", Real(lod), Real(0.0)),
            SampleKind::Grad([ddx, ddy]) => {
                self.vector("ddx", ddx, sample.is_cube).vector("ddy", ddy, sample.is_cube)
            }
            SampleKind::Gather(channel) => self.field("gather", Name(channel)),
        }
        .unless("slice", Real(sample.slice), Real(0.0))
        .unless("offset", Tuple(sample.offset), Tuple([0; 2]))
        .optional("lod_clamp", sample.lod_clamp.map(Real))
        .optional("reference", sample.reference.map(Real));
    }

    fn load(&mut self, load: &Load) {
        self.field("at", Tuple(load.position))
            .unless("mip", load.mip, 0)
            .unless("slice", load.slice, 0)
            .unless("sample", load.sample, 0);
    }

    fn map(&mut self, map: &MapDesc) {
        self.field("map_size", Tuple([map.width, map.height]))
            .field("map_layers", map.layers)
            .unless("map_cube", map.is_cube, false)
            .unless("map_read", Name(map.read), Name(MapRead::Point))
            .optional("map_address", map.address.map(|modes| Tuple(modes.map(Name))));
    }
}

impl Output {
    /// One entry goes in the line itself.
    fn batch<T>(&mut self, name: &str, entries: &[T], write: fn(&mut JsonObject, &T)) {
        let as_object = |entry| {
            let mut object = JsonObject::default();
            write(&mut object, entry);
            object
        };
        match entries {
            [entry] => write(&mut self.line, entry),
            _ => self.list(name, entries.iter().map(as_object)),
        }
    }

    pub fn view_call(&mut self, call: ViewCall<'_>) {
        match call {
            ViewCall::Sample { sampler, samples, with_status } => {
                self.line.sampler(sampler).unless("status", with_status, false);
                self.batch("samples", samples, JsonObject::sample);
            }
            ViewCall::Load { loads, with_status } => {
                self.line.unless("status", with_status, false);
                self.batch("loads", loads, JsonObject::load);
            }
            ViewCall::GenerateMips => {}
            ViewCall::ProveResidency { sampler, map } => {
                self.line.sampler(sampler).map(map.desc());
                self.list("lods", map.lods().iter().copied().map(Real));
            }
            ViewCall::FinestSafeMap { sampler, desc } => self.line.sampler(sampler).map(&desc),
        }
    }
}
