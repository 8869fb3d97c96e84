//! The rules that depend on which bytes of a tile are read, for a sampler that reads texel by texel.

use super::{
    access::{Role, Touch},
    context::TileRead,
    table::{Check, READ_CHECKS},
};
use crate::{
    report::{Rule, RuleSet},
    state::Gpu,
    tiled_resource::TiledResource,
};

/// Which of `rules` a shader breaks by reading the bytes of one touch. Only the rules that depend on the
/// bytes are asked, so a batch of samples needs to list just one texel of a tile for each rule broken.
pub(crate) fn broken_by_read(gpu: &Gpu, resource: &TiledResource, touch: &Touch, rules: RuleSet) -> RuleSet {
    let Some(page) = touch.page().map(|page| &gpu.memory[page]).filter(|page| page.is_tracked()) else {
        return RuleSet::default();
    };
    let read = TileRead { gpu, resource, role: Role::Read, has_padding: false, touch, page };
    let is_broken = |&&(rule, check): &&(Rule, Check)| matches!(check, Check::EachRead(check) if rules.contains(rule) && check(&read).is_some());
    READ_CHECKS.iter().filter(is_broken).map(|&(rule, _)| rule).collect()
}
