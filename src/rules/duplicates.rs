//! One call that reaches the same pool bytes through two tiles.

use std::collections::BTreeMap;

use super::{
    access::{Role, SourcedWrite, Touch},
    context::{Conflict, RuleContext},
};
use crate::{
    report::{Detail, Finding},
    state::Gpu,
    tile_pool::{ByteSet, Contents, NewBytes, Page, PageId},
    types::{Api, ResourceId, Span},
};

/// Groups by page those touches whose page more than one resource tile maps.
fn by_shared_page<'a, T>(
    gpu: &Gpu,
    touches: impl Iterator<Item = (T, &'a Touch)>,
) -> BTreeMap<PageId, Vec<(T, &'a Touch)>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (owner, touch) in touches {
        if let Some(id) = touch.page()
            && let page = &gpu.memory[id]
            && page.mappings > 1
            && page.is_tracked()
        {
            groups.entry(id).or_default().push((owner, touch));
        }
    }
    groups
}

pub(super) fn overlapping_copy(context: &RuleContext<'_>) -> Option<Finding> {
    let (write, gpu) = (Some(context.access).filter(|_| context.call.all.len() > 1)?, context.gpu);
    // Direct3D 11.1 handles an overlap that it can see, and Direct3D 12 does not.
    let is_hidden = |source, read: &Touch, touch: &Touch| {
        gpu.api == Api::D3D12 || (source, read.tile()) != (write.resource, touch.tile())
    };
    // A call that reads and overwrites is a copy, or GenerateMips.
    let mut sources = BTreeMap::<PageId, Vec<(ResourceId, &Touch)>>::new();
    for source in
        context.call.all.iter().filter(|access| !access.role.writes() && write.role == Role::Overwrite)
    {
        for read in source.with_bytes() {
            let may_be_written =
                |page: &Page| page.is_tracked() && (page.mappings > 1 || source.resource == write.resource);
            let Some(page) = read.page().filter(|&page| may_be_written(&gpu.memory[page])) else { continue };
            // Thousands of tiles may read the same bytes of a dummy. Of any two, one is not the tile written.
            let reads = sources.entry(page).or_default();
            if reads.iter().filter(|(_, other)| other.span() == read.span()).count() < 2 {
                reads.push((source.resource, read));
            }
        }
    }
    write.touches.iter().enumerate().take_while(|_| !sources.is_empty()).find_map(|(nth, touch)| {
        let (candidates, written) = (sources.get(&touch.page()?)?, write.moved_bytes(nth));
        let &(source, read) = candidates
            .iter()
            .find(|&&(source, read)| is_hidden(source, read, touch) && written.intersects(read.span()))?;
        Some(
            context
                .finding(touch.tile(), Detail::Overlap)
                .with_other(gpu[source].identity().tile(read.tile())),
        )
    })
}

pub(super) fn duplicate_write(context: &RuleContext<'_>) -> Option<Finding> {
    let mut culprits = context.call.conflicts.iter().filter_map(|conflict| conflict.culprits);
    let [(other, first), (_, second)] =
        culprits.find(|[_, (access, _)]| std::ptr::eq(*access, context.access))?;
    let detail = Detail::Duplicate { renders: context.access.role == Role::Render };
    Some(context.finding(second, detail).with_other(context.gpu[other.resource].identity().tile(first)))
}

/// The bytes on which a call's writes disagree with each other.
pub(crate) fn find_conflicts<'a>(gpu: &Gpu, writes: &[SourcedWrite<'a>]) -> Vec<Conflict<'a>> {
    if writes.iter().map(|write| write.access.touches.len()).sum::<usize>() < 2 {
        return Vec::new();
    }
    let conflict_on = |(page, touches): (PageId, Vec<(SourcedWrite<'a>, &Touch)>)| {
        let through = |&(write, touch): &(SourcedWrite<'_>, &Touch)| (write.access.resource, touch.tile());
        let &(SourcedWrite { access, .. }, &touch) =
            touches.iter().find(|other| through(other) != through(&touches[0]))?;
        let mut conflict = Conflict { access, touch, page, bytes: ByteSet::default(), culprits: None };
        if touches.iter().any(|(write, _)| write.access.role == Role::Render) {
            touches.iter().for_each(|(_, touch)| conflict.bytes.insert(touch.span().ranges()));
            conflict.culprits = Some([(touches[0].0.access, touches[0].1.tile()), (access, touch.tile())]);
        } else {
            compare_writes(gpu, &touches, &mut conflict);
        }
        (!conflict.bytes.is_empty()).then_some(conflict)
    };
    let touches = writes.iter().flat_map(|&write| write.access.with_bytes().map(move |touch| (write, touch)));
    by_shared_page(gpu, touches).into_iter().filter_map(conflict_on).collect()
}

/// Plays the touches of one page onto a blank tile, comparing each with what the earlier ones left.
fn compare_writes<'a>(gpu: &Gpu, touches: &[(SourcedWrite<'a>, &Touch)], conflict: &mut Conflict<'a>) {
    let (mut so_far, mut written, mut real) = (Contents::default(), ByteSet::default(), ByteSet::default());
    for (nth, &(SourcedWrite { access, source }, touch)) in touches.iter().enumerate() {
        let (tiling, mut next) = (gpu[access.resource].tiling(), Contents::default());
        next.write(touch.span(), source.new_bytes(touch));
        real.insert(access.real_span(tiling, touch).ranges());
        for overlap in touch.span().ranges().flat_map(|range| written.within(range)) {
            conflict.bytes.insert(so_far.defined.gaps(overlap.clone()));
            for differing in so_far.differences(&next, overlap, tiling.element.sample_bytes) {
                let bytes = Span::run(differing.start, differing.len() as u32);
                if conflict.culprits.is_none() && real.intersects(bytes) {
                    let earlier = touches[..nth]
                        .iter()
                        .rfind(|(_, other)| ByteSet::from(other.span()).intersects(bytes));
                    conflict.culprits =
                        earlier.map(|(write, other)| [(write.access, other.tile()), (access, touch.tile())]);
                }
                conflict.bytes.insert([differing]);
            }
        }
        if conflict.bytes.is_all() && conflict.culprits.is_some() {
            return;
        }
        written.insert(touch.span().ranges());
        so_far.write(touch.span(), NewBytes::Tile(next));
    }
}
