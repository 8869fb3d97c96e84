//! Turns a seed into a call that suits the model's state: mostly sensible, now and then just off.

mod accesses;
mod catalogue;
mod dice;
mod mappings;
mod samples;
mod streaming;
mod traps;

use catalogue::{CATALOGUE, SMALL_MIP_CHAINS};
use dice::Dice;
use tilemu::{Api, HeapFlags, Level, Profile, Rule, Tier, TileRange, TileRegion};

use crate::{
    call::{Area, Call, Options, Payload},
    geometry::{Desc, Tiling, coord},
    model::Model,
    state::State,
};

const POOL_TILES: usize = 6;

/// What kind of case to generate.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    EveryCall,
    /// Samples, loads and GenerateMips, among the calls that make them go wrong.
    Sampling,
    /// Dummies, recycled tiles and untiled resources, mostly under the streamer preset.
    Streaming,
}

impl Focus {
    /// A device's options, and the calls that set up a case on it.
    pub fn random_opening(self, seed: u64) -> (Options, Vec<Call>) {
        let mut dice = Dice::new(seed);
        let mut options = dice.options();
        let resources = match self {
            Self::EveryCall => dice.relatives(),
            Self::Streaming => {
                (options.api, options.streamer_preset) =
                    (dice.pick(&[Api::D3D11, Api::D3D12]), !dice.one_in(4));
                [dice.relatives(), dice.untiled_resources().into()].concat()
            }
            Self::Sampling => {
                // Only these two give each mip of a small texture a tile of its own.
                options.profile =
                    dice.pick(&[options.profile, Profile::Padded, Profile::Lavapipe, Profile::Lavapipe]);
                let texture = dice.pick(&SMALL_MIP_CHAINS);
                vec![texture, texture]
            }
        };
        let calls = dice.opening(&options, &resources, self);
        (options, calls)
    }

    /// Each call has a seed of its own, so that a failing case shrinks by leaving seeds out.
    pub fn random_call(self, seed: u64, model: &Model) -> Call {
        Dice::new(seed).call(&model.state, self)
    }
}

impl Dice {
    fn options(&mut self) -> Options {
        Options {
            profile: self.pick(&Profile::built_in().collect::<Vec<_>>()),
            tier: self.pick(&[Tier::One, Tier::One, Tier::Two]),
            api: self.pick(&[Api::D3D11, Api::D3D11, Api::D3D12]),
            device_removal: self.one_in(20),
            streamer_preset: self.one_in(8),
        }
    }

    /// Two pools, the resources, mostly mapped and sometimes filled, and some levels.
    fn opening(&mut self, options: &Options, resources: &[Desc], focus: Focus) -> Vec<Call> {
        let mut calls = vec![Call::CreatePool { tiles: POOL_TILES }, Call::CreatePool { tiles: 3 }];
        if options.api == Api::D3D12 && self.one_in(2) {
            let flags = self.pick(&[
                HeapFlags::DENY_BUFFERS,
                HeapFlags::ALLOW_ONLY_BUFFERS,
                HeapFlags::DENY_RT_DS_TEXTURES,
            ]);
            calls[1] = Call::CreateHeap { tiles: 3, flags };
        }
        for (resource, &desc) in resources.iter().enumerate() {
            let count = Tiling::new(desc, &options.profile, options.tier).tiles.len();
            let (first, wrap) = (self.pick(&[0, 0, 1, 3]), self.pick(&[2, POOL_TILES, POOL_TILES]));
            let ranges = (0..count).map(|n| TileRange::Pool { first: ((first + n) % wrap) as u32, count: 1 });
            calls.push(Call::CreateResource(desc));
            if desc.is_tiled() && !self.one_in(8) {
                let (regions, ranges) = (vec![TileRegion::Whole], ranges.collect());
                calls.push(Call::Map { resource, regions, pool: Some(0), ranges });
                if self.one_in(3) || focus == Focus::Sampling && self.one_in(2) {
                    let area = |subresource| Area { subresource, bounds: None };
                    let upload = |subresource| Call::Update {
                        resource,
                        area: area(subresource),
                        payload: Payload::Noise(subresource),
                    };
                    calls.extend((0..desc.subresources()).map(upload));
                }
            }
        }
        let set = |rule, level| Call::SetLevel { resource: None, rule, level };
        match self.below(8) {
            0..2 => {}
            2 | 3 if focus == Focus::Streaming => {}
            2 => calls.extend(Rule::all().map(|rule| set(rule, Level::Error))),
            3..6 => calls.extend(Rule::all().map(|rule| set(rule, Level::Warning))),
            _ => calls.extend(Rule::all().map(|rule| set(rule, self.level()))),
        }
        if self.one_in(4) {
            // These come late in the order of precedence, so they would seldom be a call's error.
            let warnings = Rule::all().filter(|rule| rule.default_level() == Level::Warning);
            calls.extend(warnings.map(|rule| set(rule, Level::Error)));
        }
        if options.tier == Tier::Two && self.one_in(2) {
            // So that NULL tiles are written and then read.
            let ranges = vec![TileRange::Null { count: 1 }];
            calls.push(Call::Map { resource: 0, regions: vec![coord(0, 0, 0).into()], pool: None, ranges });
        }
        calls
    }

    /// A few descriptions that are mostly akin.
    fn relatives(&mut self) -> Vec<Desc> {
        let (mut desc, count) = (self.pick(&CATALOGUE), 2 + self.below(3));
        let next = |_| {
            desc = self.relative_of(desc);
            desc
        };
        (0..count).map(next).collect()
    }

    fn relative_of(&mut self, desc: Desc) -> Desc {
        let kin: Vec<_> = CATALOGUE.into_iter().filter(|other| other.family() == desc.family()).collect();
        let choices = [desc, desc, self.pick(&kin), self.pick(&CATALOGUE)];
        self.pick(&choices)
    }

    fn level(&mut self) -> Level {
        self.pick(&[Level::Off, Level::Warning, Level::Error])
    }

    fn call(&mut self, state: &State, focus: Focus) -> Call {
        let resources: Vec<_> =
            (0..state.resources.len()).filter(|&n| !state.resources[n].is_released).collect();
        let pools: Vec<_> = (0..state.pools.len())
            .filter(|&n| !state.pools[n].is_released && !state.pools[n].is_private)
            .collect();
        if pools.is_empty() {
            return Call::CreatePool { tiles: POOL_TILES };
        } else if resources.is_empty() {
            return Call::CreateResource(self.pick(&CATALOGUE));
        }
        let (resource, other) = (self.pick(&resources), self.pick(&resources));
        let pool = if self.one_in(8) { self.pick(&pools) } else { pools[0] };
        if focus == Focus::Sampling && !self.one_in(6) {
            return if self.one_in(3) {
                self.trap(state, resource, pool)
            } else {
                self.sampling_call(state, &resources)
            };
        }
        let rule = self.pick(&Rule::all().collect::<Vec<_>>());
        let call = match self.below(232) {
            _ if focus == Focus::Streaming && !self.one_in(3) => self.streaming_call(state, &resources, pool),
            0 => Call::CreatePool { tiles: self.below(POOL_TILES) },
            1..3 => Call::CreateResource(self.relative_of(state.desc(resource))),
            3 => Call::ReleasePool(self.pick(&pools)),
            4 => Call::ReleaseResource(resource),
            5..9 => {
                Call::Resize { pool, tiles: self.pick(&[0, 2, 4, POOL_TILES, POOL_TILES, POOL_TILES + 1]) }
            }
            9 => Call::MarkScratch { pool, tile: self.below(POOL_TILES + 1) },
            10..28 => self.map(state, resource, pool),
            28..34 => {
                let region = self.region(state.tiling(other));
                let start = self.region(state.tiling(resource));
                let start = state.tiling(resource).start_and_size(start).0;
                Call::CopyMappings { destination: resource, start, source: other, region }
            }
            34..54 => Call::Barrier {
                before: (!self.one_in(3)).then_some(other),
                after: (!self.one_in(3)).then_some(resource),
            },
            54..57 => Call::Submit,
            57..61 => Call::Signal,
            61..67 if state.timeline.fences.is_empty() || self.one_in(3) => Call::Wait { fence: None },
            61..67 => Call::Wait { fence: Some(self.below(state.timeline.fences.len())) },
            67..71 => {
                Call::SetLevel { resource: self.pick(&[None, Some(resource)]), rule, level: self.level() }
            }
            71..73 if state.levels.scope_count() == 0 || self.one_in(2) => {
                Call::BeginScope { rule, level: self.level() }
            }
            71..73 => Call::EndScope(self.below(state.levels.scope_count())),
            73..100 => self.copy(state, resource, &resources),
            200..220 => self.sampling_call(state, &resources),
            220.. => self.trap(state, resource, pool),
            _ => self.access(resource, state.tiling(resource)),
        };
        if self.one_in(6) { Call::NoOverwrite(Box::new(call)) } else { call }
    }
}
