//! The name of each rule, and the words that reports, `tilemu explain` and the manual use for it.
//! The order here is the order of precedence. `rules/table.rs` has each rule's level and check.

use std::{fmt, str::FromStr};

use crate::types::InvalidArgument;

struct Wording {
    code: &'static str,
    broken_when: &'static str,
    consequence: &'static str,
    source: &'static str,
    fix: &'static str,
}

macro_rules! rules {
    ($($rule:ident $code:literal,
       when: $when:literal, then: $then:literal, source: $source:literal, fix: $fix:literal;)*) => {
        /// Something that Direct3D accepts and should not be relied on.
        ///
        /// When a call breaks several rules, its error is the first of them in [`Rule::all`].
        /// New rules take their place in that order, so store a rule's [code](Rule::code), not its number.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("`", $code, "`: ", $when)] $rule,)*
        }

        const ALL_RULES: &[Rule] = &[$(Rule::$rule),*];
        const WORDINGS: &[Wording] = &[$(Wording {
            code: $code,
            broken_when: $when,
            consequence: $then,
            source: $source,
            fix: $fix,
        }),*];
    };
}

rules! {
    RegionOutOfBounds "region-out-of-bounds",
    when: "A tile region, or the box of a copy, update or read, leaves its resource or names a subresource \
           or Z that it lacks; or a load names a sample that its texture lacks. Any other out-of-range load is \
           defined, and is not this.",
    then: "the result is undefined: drivers drop the call, cut it short or run into other tiles",
    source: "D3D11.3 specification, 5.9.3.1",
    fix: "check the units: regions are in tiles, and boxes in texels of their own mip";

    PackedTileCopy "packed-tile-copy",
    when: "CopyTiles or UpdateTiles covers a packed tile.",
    then: "only the vendor knows the layout of packed mips, so the result is undefined",
    source: "D3D11.3 specification, 5.9.2.8.5",
    fix: "move packed mips with UpdateSubresource or CopySubresourceRegion";

    PartialMipTail "partial-mip-tail",
    when: "Any mip of a resource is accessed while some, but not all, of its packed tiles are mapped.",
    then: "every access to the resource is then undefined and may remove the device",
    source: "D3D11.3 specification, 5.9.2.8.5",
    fix: "map as many tiles as GetResourceTiling gives in NumTilesForPackedMips, or none";

    NullAccess "null-access",
    when: "An access touches a NULL tile. Copies and clears count. Tier 1 only.",
    then: "on Tier 1 this is undefined and may remove the device",
    source: "D3D11.3 specification, 5.9.7.1.1",
    fix: "map unused tiles to one zeroed dummy tile instead of NULL";

    ReleasedHeapAccess "released-heap-access",
    when: "An access touches a tile of a released heap. Direct3D 12 only.",
    then: "mappings do not keep a heap alive, so this is undefined and may remove the device",
    source: "Direct3D 12 reference, CreateHeap",
    fix: "remap the tiles to a live heap before they are used again, or release the heap later";

    BufferTextureSwitch "buffer-texture-switch",
    when: "The latest mapping call that pointed anything at a pool tile was for a buffer and the access is \
           through a texture, or the reverse. Mapping to NULL, skipping and releasing do not count as \
           pointing. Tier 1 only, and off by default on Direct3D 12.",
    then: "on Tier 1 this is undefined and may remove the device",
    source: "Direct3D 11 programming guide, Tier 1",
    fix: "map the tile for this resource again before using it, or keep buffers and textures on separate tiles";

    OverlappingCopy "overlapping-copy",
    when: "The source and destination of a copy or of GenerateMips share pool bytes through different resource tiles, or on \
           Direct3D 12 through one. Copying a render or depth target's bytes onto themselves is exempt, and needs \
           no barrier between those two resources: it is how rendered data is made visible through an alias.",
    then: "the GPU cannot see the overlap, so the result is undefined",
    source: "D3D11.3 specification, 5.9.4.4.1",
    fix: "copy through a resource on other pool tiles, or share the tiles with CopyTileMappings alone";

    MissingBarrier "missing-barrier",
    when: "Two resources access one pool tile, at least one of them writes, and no barrier, wait or \
           recycling orders them.",
    then: "the GPU may run the two in either order",
    source: "D3D11.3 specification, 5.9.3.5",
    fix: "put a barrier from the first resource to the second between the two calls";

    StaleRenderTarget "stale-render-target",
    when: "A tile is rendered to after its mapping changed, or after another resource wrote its pool tile, \
           and clears and copies since have not covered its real texels (in a tail, those of the rendered \
           mip). Mapping a tile to where it already points is no change. On Direct3D 12 a discard will do \
           too, and an unordered-access write to a target counts as rendering.",
    then: "the target's compression state is stale, so the result is undefined",
    source: "D3D11.3 specification, 5.9.4.4.4",
    fix: "clear the whole tile, or overwrite it with a copy, before rendering to it";

    RenderedAlias "rendered-alias",
    when: "Rendered data is read through any resource tile but the one that rendered it. Clears and \
           GenerateMips count as copies, not as rendering.",
    then: "rendered data may be compressed in a way that only the rendering tile can read",
    source: "D3D11.3 specification, 5.9.4.4.5",
    fix: "read through the tile that rendered, or first copy from it to this one";

    IncompatibleAlias "incompatible-alias",
    when: "Data is read through a layout that is incompatible with the one that wrote it.",
    then: "the two may arrange a tile differently, so the result is undefined",
    source: "D3D11.3 specification, 5.9.4.4.7",
    fix: "write the tile through this resource first; only an all-zero tile suits every layout";

    UndefinedContents "undefined-contents",
    when: "A read or sample uses bytes that were never written, or that became undefined.",
    then: "pool memory starts with whatever was there before",
    source: "D3D11.3 specification, 5.9.2.3",
    fix: "upload or clear a tile before anything reads it";

    UndefinedCopy "undefined-copy",
    when: "CopyTiles copies undefined bytes out of a resource, as a defragmenter may.",
    then: "this is harmless only if nothing relies on those bytes",
    source: "D3D11.3 specification, 5.9.2.3",
    fix: "write the whole tile first, or switch this rule off where tiles are only moved";

    DuplicateWrite "duplicate-write",
    when: "One call writes different data to the same pool bytes through two tiles, or renders to two tiles \
           that share a pool tile.",
    then: "those bytes become undefined",
    source: "D3D11.3 specification, 5.9.4.4.2 and 5.9.4.4.6",
    fix: "leave duplicate tiles out of the write, or mark the pool tile as scratch if nothing reads it";

    MissingSubresourceBarrier "missing-subresource-barrier",
    when: "Two subresources of one resource access one pool tile, at least one of them writes, and nothing \
           orders them. A resource's packed mips count as one subresource.",
    then: "the specification asks for a barrier here, though the API reference does not",
    source: "D3D11.3 specification, 5.9.3.5",
    fix: "put a barrier from the resource to itself between the two calls";

    PossibleNullAccess "possible-null-access",
    when: "A sample might touch a NULL tile on some hardware: a tap of zero weight, within rounding of the \
           edge, in the anisotropic margin, on a mip that hardware's LOD may take, or on any finer mip where \
           gradients cross a cube's edge. Tier 1 only.",
    then: "on Tier 1 hardware that does touch it, this is undefined and may remove the device",
    source: "D3D11.3 specification, 7.18.8, 7.18.10, 7.18.11 and 7.18.16.2",
    fix: "keep a margin of mapped tiles around what is sampled, or map the rest to a dummy tile";

    MappedPastPoolEnd "mapped-past-pool-end",
    when: "A shrink leaves mappings past the pool's new end, or CopyTileMappings makes more of them.",
    then: "they keep working, and keep their memory",
    source: "D3D11.3 specification, 5.9.2.2.2",
    fix: "move or unmap those tiles before shrinking the pool";

    NoOverwriteHazard "no-overwrite-hazard",
    when: "A call promises NO_OVERWRITE on tiles that unfinished work uses. It means something only when the \
           program tells the device of its waits.",
    then: "that work may see the tile before or after the change",
    source: "D3D11.3 specification, 5.9.3.1",
    fix: "wait for a fence that follows the earlier work, or drop NO_OVERWRITE";

    UnorderedRecycle "unordered-recycle",
    when: "Only recycling orders two accesses: the second is a write through a mapping made after the first.",
    then: "streamers do this, but the specification's letter asks for a barrier",
    source: "D3D11.3 specification, 5.9.4.4.7",
    fix: "put a barrier from the first resource to the second between the two calls";

    RecycledTileRead "recycled-tile-read",
    when: "A tile is read that still holds what was written for another place before it was mapped here. \
           An all-zero tile is exempt.",
    then: "this is legal, and how a streamer shows the wrong terrain for a frame",
    source: "a check of tilemu's own",
    fix: "upload a recycled tile before anything reads it through its new mapping";

    NullWriteRead "null-write-read",
    when: "A NULL tile is read after something other than zeros was written to it. Tier 2 only.",
    then: "the write may linger in a cache, so the read may give it and not zero",
    source: "D3D11.3 specification, 5.9.7.2",
    fix: "keep writes off NULL tiles, or do not rely on reading zero from them";
}

impl Rule {
    pub(crate) const ALL: &[Self] = ALL_RULES;
    pub(crate) const COUNT: usize = ALL_RULES.len();

    /// Every rule, in order of precedence.
    pub fn all() -> impl Iterator<Item = Self> {
        ALL_RULES.iter().copied()
    }

    fn wording(self) -> &'static Wording {
        &WORDINGS[self as usize]
    }

    /// The name in reports, traces and on the command line, such as `null-access`.
    pub fn code(self) -> &'static str {
        self.wording().code
    }

    /// When the rule is broken, in a sentence or two.
    pub fn broken_when(self) -> &'static str {
        self.wording().broken_when
    }

    /// What real hardware may do then.
    pub fn consequence(self) -> &'static str {
        self.wording().consequence
    }

    /// The document that states the rule.
    pub fn source(self) -> &'static str {
        self.wording().source
    }

    /// The usual fix.
    pub fn fix(self) -> &'static str {
        self.wording().fix
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// Takes a rule's [code](Rule::code).
impl FromStr for Rule {
    type Err = InvalidArgument;

    fn from_str(code: &str) -> Result<Self, InvalidArgument> {
        Self::all()
            .find(|rule| rule.code().eq_ignore_ascii_case(code))
            .ok_or_else(|| InvalidArgument::UnknownName { what: "rule", name: code.into() })
    }
}
