//! What draws and dispatches write: targets, unordered access views and stream output, and the blender's state.

use tilemu::BindFlags;
use tilemu_d3d11_bindings::*;

use super::{
    arguments::{Entries, SlotRange, components, optional_view, public},
    bound::{BlendBinding, Bound, OUTPUT_SLOTS, OutputSlots, STREAM_OUTPUT_SLOTS},
    call::Call,
    conflicts::Binding,
    execution::Execution,
};
use crate::{
    com::{Handle, Owner},
    emulator::Fallible,
    objects::{TypedView, View, ViewKind, require},
};

/// As an initial count: the view keeps its counter.
const KEEP_COUNTER: u32 = u32::MAX;

/// The targets that a call binds, from slot 0.
pub(super) struct GivenTargets<'a> {
    pub count: u32,
    pub colors: In<'a, Option<ID3D11RenderTargetView>>,
    pub depth: Ref<'a, ID3D11DepthStencilView>,
}

/// The unordered access views that a call binds. The default unbinds them all.
#[derive(Default)]
pub(super) struct GivenUavs<'a> {
    pub first: u32,
    pub count: u32,
    pub views: In<'a, Option<ID3D11UnorderedAccessView>>,
    pub initial_counts: In<'a, u32>,
}

/// Views that are to be bound in a range of slots.
struct OutputRange {
    range: SlotRange,
    views: Entries<View>,
}

impl OutputRange {
    /// A NULL array empties the slots.
    fn new(
        owner: &Owner,
        [first, count]: [u32; 2],
        array: In<Option<impl Interface>>,
        kind: ViewKind,
        name: &str,
    ) -> Fallible<Self> {
        let range = SlotRange::new(if count == 0 { 0 } else { first }, count, OUTPUT_SLOTS)?;
        let views = if array.is_null() { Entries::new() } else { range.views(owner, array, kind, name)? };
        Ok(Self { range, views })
    }

    fn of_uavs(owner: &Owner, given: &GivenUavs<'_>) -> Fallible<Self> {
        Self::new(
            owner,
            [given.first, given.count],
            given.views,
            ViewKind::UnorderedAccess,
            "ppUnorderedAccessViews",
        )
    }

    fn filled(&self) -> impl Iterator<Item = (usize, &Handle<View>)> + Clone {
        self.range.slots().zip(&self.views).filter_map(|(slot, view)| Some((slot, view.as_ref()?)))
    }

    fn views(&self) -> impl Iterator<Item = &Handle<View>> + Clone {
        self.views.iter().flatten()
    }

    /// Fills its slots, and empties the same ones in `sharing`: targets and unordered access views share their slots.
    fn bind(&self, slots: &mut OutputSlots, sharing: &mut OutputSlots) {
        for (slot, view) in self.filled() {
            slots.set(slot, view.clone());
            sharing.set(slot, None);
        }
    }
}

fn check_disjoint<'a>(mut views: impl Iterator<Item = &'a Handle<View>> + Clone) -> Fallible {
    while let Some(view) = views.next() {
        let overlaps = views.clone().any(|other| view.typed.overlaps(&other.typed));
        require!(!overlaps, "two of the views write one subresource");
    }
    Ok(())
}

impl Call<'_> {
    /// OMSetRenderTargetsAndUnorderedAccessViews. Either count may be the value that keeps what is bound.
    pub fn set_outputs(&mut self, targets: GivenTargets<'_>, given_uavs: GivenUavs<'_>) -> Fallible {
        let owner = self.owner;
        let (mut colors, mut depth, mut uavs) = (None, None, None);
        if targets.count != D3D11_KEEP_RENDER_TARGETS_AND_DEPTH_STENCIL {
            let slots = [0, targets.count];
            colors = Some(OutputRange::new(
                owner,
                slots,
                targets.colors,
                ViewKind::RenderTarget,
                "ppRenderTargetViews",
            )?);
            depth =
                optional_view(owner, targets.depth.as_ref(), ViewKind::DepthStencil, "pDepthStencilView")?;
        }
        if given_uavs.count != D3D11_KEEP_UNORDERED_ACCESS_VIEWS {
            uavs = Some(OutputRange::of_uavs(owner, &given_uavs)?);
        }
        let views = colors.iter().chain(&uavs).flat_map(OutputRange::views).chain(&depth);
        check_disjoint(views.clone())?;
        if let (Some(colors), Some(uavs)) = (&colors, &uavs) {
            for (slot, _) in uavs.filled() {
                require!(
                    colors.filled().all(|(taken, _)| taken != slot),
                    "slot {slot} has both a render target and an unordered access view"
                );
            }
        }

        let bound = self.bindings.change();
        views.for_each(|view| bound.make_room_for(owner, Binding::View(view)));
        if let Some(colors) = colors {
            bound.render_targets.clear();
            colors.bind(&mut bound.render_targets, &mut bound.pixel_uavs);
            bound.depth_stencil_view = depth;
        }
        let Some(uavs) = uavs else { return Ok(()) };
        bound.pixel_uavs.clear();
        uavs.bind(&mut bound.pixel_uavs, &mut bound.render_targets);
        self.set_counters(&uavs, given_uavs.initial_counts)
    }

    pub fn set_compute_uavs(&mut self, given: GivenUavs<'_>) -> Fallible {
        let outputs = OutputRange::of_uavs(self.owner, &given)?;
        check_disjoint(outputs.views())?;
        let bound = self.bindings.change();
        outputs.views().for_each(|view| bound.make_room_for(self.owner, Binding::View(view)));
        for (nth, slot) in outputs.range.slots().enumerate() {
            bound.compute_uavs.set(slot, outputs.views.get(nth).cloned().flatten());
        }
        self.set_counters(&outputs, given.initial_counts)
    }

    /// A counter belongs to its view and not to the context, so setting it is work.
    fn set_counters(&mut self, outputs: &OutputRange, initial_counts: In<u32>) -> Fallible {
        for (view, &count) in
            outputs.views.iter().zip(outputs.range.optional(initial_counts).unwrap_or_default())
        {
            if let Some(TypedView::UnorderedAccess(view)) = view.as_ref().map(|view| &view.typed)
                && count != KEEP_COUNTER
                && view.description().counter
            {
                let view = view.clone();
                self.submit(move |_: &mut Execution<'_>| {
                    view.set_counter(count);
                    Ok(())
                })?;
            }
        }
        Ok(())
    }
}

/// Fills a getter's array from slots of outputs.
pub(super) fn get_outputs(
    outputs: &OutputSlots,
    [first, count]: [u32; 2],
    out: Out<Option<impl Interface>>,
) -> Fallible {
    if !out.is_null() {
        SlotRange::new(first, count, OUTPUT_SLOTS)?.answer(out, |slot| public(outputs.get(slot)));
    }
    Ok(())
}

impl Bound {
    pub fn get_targets(
        &self,
        count: u32,
        colors: Out<Option<ID3D11RenderTargetView>>,
        depth: Out<Option<ID3D11DepthStencilView>>,
    ) -> Fallible {
        get_outputs(&self.render_targets, [0, count], colors)?;
        depth.write(public(self.depth_stencil_view.as_ref()));
        Ok(())
    }

    pub fn set_blend(
        &mut self,
        owner: &Owner,
        given: Ref<ID3D11BlendState>,
        factor: In<f32>,
        sample_mask: u32,
    ) -> Fallible {
        let state = owner.find_optional(given.as_ref(), "pBlendState")?;
        let factor = if factor.is_null() {
            BlendBinding::default().factor
        } else {
            components(factor, "BlendFactor")?
        };
        self.blend = BlendBinding { state, factor, sample_mask };
        Ok(())
    }

    pub fn get_blend(
        &self,
        state: Out<Option<ID3D11BlendState>>,
        factor: Out<f32>,
        sample_mask: Out<u32>,
    ) -> Fallible {
        state.write(public(self.blend.state.as_ref()));
        // SAFETY: the parameter is declared as an array of four.
        unsafe { factor.fill(self.blend.factor) };
        sample_mask.write(self.blend.sample_mask);
        Ok(())
    }

    /// The offsets are not kept: no getter gives them, and no draw with stream output runs.
    pub fn set_stream_outputs(
        &mut self,
        owner: &Owner,
        count: u32,
        given: In<Option<ID3D11Buffer>>,
    ) -> Fallible {
        let range = SlotRange::new(0, if given.is_null() { 0 } else { count }, STREAM_OUTPUT_SLOTS)?;
        let buffers = range.buffers(owner, given, BindFlags::STREAM_OUTPUT, "ppSOTargets")?;
        self.stream_outputs.clear();
        for (slot, buffer) in buffers.into_iter().enumerate() {
            buffer.iter().for_each(|buffer| self.make_room_for(owner, Binding::Buffer(buffer)));
            self.stream_outputs.set(slot, buffer);
        }
        Ok(())
    }

    pub fn get_stream_outputs(&self, count: u32, buffers: Out<Option<ID3D11Buffer>>) -> Fallible {
        SlotRange::new(0, count, STREAM_OUTPUT_SLOTS)?
            .answer(buffers, |slot| public(self.stream_outputs.get(slot)));
        Ok(())
    }
}
