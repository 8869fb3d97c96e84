//! The name of each rule, and the words that reports, `tilemu explain` and the manual use for it.
//! The order here is the order of precedence. `rules/table.rs` has each rule's level and check.

use std::{cmp::Ordering, fmt, str::FromStr};

use crate::types::InvalidArgument;

struct Wording {
    code: &'static str,
    broken_when: &'static str,
    consequence: &'static str,
    source: &'static str,
    fix: &'static str,
}

macro_rules! rules {
    ($($rule:ident = $number:literal $code:literal,
       when: $when:literal, then: $then:literal, source: $source:literal, fix: $fix:literal;)*) => {
        /// Something that Direct3D accepts and should not be relied on.
        ///
        /// When a call breaks several rules, its error is the first of them in [`Rule::all`].
        /// Rules compare in that order, and new ones take their place in it. Store a rule's [code](Rule::code), not its number.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("`", $code, "`: ", $when)] $rule = $number,)*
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

// A rule's number never changes. The numbers run from 0 with no gap.
rules! {
    RejectedCall = 21 "rejected-call",
    when: "A call is rejected as invalid-argument or out-of-memory. A failure that the test injected, or that comes \
           from the video memory budget, is not this.",
    then: "the call did nothing, and most of Direct3D's calls return no error to say so",
    source: "a check of tilemu's own",
    fix: "mend the call's arguments";

    RegionOutOfBounds = 0 "region-out-of-bounds",
    when: "A tile region, or the box of a copy, update or read, leaves its resource or names a subresource \
           or Z that it lacks; or a load names a sample that its texture lacks. Any other out-of-range load is \
           defined, and is not this.",
    then: "the result is undefined: drivers drop the call, cut it short or run into other tiles",
    source: "D3D11.3 specification, 5.9.3.1",
    fix: "check the units: regions are in tiles, and boxes in texels of their own mip";

    EmptyRegion = 22 "empty-region",
    when: "The box of a mapping call has a side of zero.",
    then: "this is legal, and maps nothing",
    source: "a check of tilemu's own",
    fix: "a box's Width, Height and Depth are each at least 1, even on a 2D texture";

    PackedTileCopy = 1 "packed-tile-copy",
    when: "CopyTiles or UpdateTiles covers a packed tile.",
    then: "only the vendor knows the layout of packed mips, so the result is undefined",
    source: "D3D11.3 specification, 5.9.2.8.5",
    fix: "move packed mips with UpdateSubresource or CopySubresourceRegion";

    PartialMipTail = 2 "partial-mip-tail",
    when: "Any mip of a resource is accessed while some, but not all, of its packed tiles are mapped.",
    then: "every access to the resource is then undefined and may remove the device",
    source: "D3D11.3 specification, 5.9.2.8.5",
    fix: "map as many tiles as GetResourceTiling gives in NumTilesForPackedMips, or none";

    NullAccess = 3 "null-access",
    when: "An access touches a NULL tile. Copies and clears count. Tier 1 only.",
    then: "on Tier 1 this is undefined and may remove the device",
    source: "D3D11.3 specification, 5.9.7.1.1",
    fix: "map unused tiles to one zeroed dummy tile instead of NULL";

    ReleasedHeapAccess = 4 "released-heap-access",
    when: "An access touches a tile of a released heap. Direct3D 12 only.",
    then: "mappings do not keep a heap alive, so this is undefined and may remove the device",
    source: "Direct3D 12 reference, CreateHeap",
    fix: "remap the tiles to a live heap before they are used again, or release the heap later";

    BufferTextureSwitch = 5 "buffer-texture-switch",
    when: "The latest mapping call that pointed anything at a pool tile was for a buffer and the access is \
           through a texture, or the reverse. Mapping to NULL, skipping and releasing do not count as \
           pointing. Tier 1 only, and off by default on Direct3D 12.",
    then: "on Tier 1 this is undefined and may remove the device",
    source: "Direct3D 11 programming guide, Tier 1",
    fix: "map the tile for this resource again before using it, or keep buffers and textures on separate tiles";

    OverlappingCopy = 6 "overlapping-copy",
    when: "The source and destination of a copy or of GenerateMips share pool bytes through different resource tiles, or on \
           Direct3D 12 through one. Copying a render or depth target's bytes onto themselves is exempt, and needs \
           no barrier between those two resources: it is how rendered data is made visible through an alias.",
    then: "the GPU cannot see the overlap, so the result is undefined",
    source: "D3D11.3 specification, 5.9.4.4.1",
    fix: "copy through a resource on other pool tiles, or share the tiles with CopyTileMappings alone";

    ReleasedInFlight = 23 "released-in-flight",
    when: "A heap or a resource is released while an access or a mapping call that uses it is not covered by a wait. \
           The release still takes effect. Direct3D 12 only.",
    then: "nothing keeps it alive for that work, so this is undefined and may remove the device",
    source: "Direct3D 12 reference, CreateHeap",
    fix: "release it only after waiting for a fence that follows its last use";

    StagingHazard = 24 "staging-hazard",
    when: "Through a Map that does not wait, the CPU writes untiled bytes that unfinished work reads or writes, or \
           reads bytes that it writes.",
    then: "the GPU and the CPU race for those bytes",
    source: "a check of tilemu's own",
    fix: "wait for a fence that follows that work, or use another part of the ring";

    DummyWrite = 25 "dummy-write",
    when: "A write changes bytes that a dummy tile already has. Unspecified data is always a change. One colour over \
           all of a recycled pool tile, before any other use, only sets the dummy up.",
    then: "this is legal, and every absent tile now shows that data",
    source: "a check of tilemu's own",
    fix: "check that the tile is still resident before a late upload lands, or mark a tile that absorbs writes as scratch";

    StaleMappingRead = 26 "stale-mapping-read",
    when: "A tile was mapped and its pool tile written; another tile was then mapped there, and the pool tile written \
           again but not through the first; and now those bytes are read through the first. Aliases that are set up \
           before any write are not this, and nor is a dummy tile.",
    then: "this is legal, and the tile shows another's data",
    source: "a check of tilemu's own",
    fix: "unmap a tile, or point it at the dummy, before its pool tile is given to another";

    DummyRead = 27 "dummy-read",
    when: "A read or a sample uses texels of a dummy tile. While this rule is on, the residency proof counts a dummy \
           as absent.",
    then: "this is legal, and shows the dummy in place of real data",
    source: "a check of tilemu's own",
    fix: "clamp the LOD to what is resident, with a margin for the filter";

    NoOverwriteHazard = 17 "no-overwrite-hazard",
    when: "A call promises NO_OVERWRITE on tiles that unfinished work uses. It means something only when the \
           program tells the device of its waits.",
    then: "that work may see the tile before or after the change",
    source: "D3D11.3 specification, 5.9.3.1",
    fix: "wait for a fence that follows the earlier work, or drop NO_OVERWRITE";

    MissingBarrier = 7 "missing-barrier",
    when: "Two resources access one pool tile, at least one of them writes, and no barrier, wait or \
           recycling orders them.",
    then: "the GPU may run the two in either order",
    source: "D3D11.3 specification, 5.9.3.5",
    fix: "put a barrier from the first resource to the second between the two calls";

    StaleRenderTarget = 8 "stale-render-target",
    when: "A tile is rendered to or depth-tested after its mapping changed, or after another resource wrote \
           its pool tile, and clears and copies since have not covered its real texels (in a tail, those of \
           the rendered mip). Mapping a tile to where it already points is no change. On Direct3D 12 a discard \
           will do too, and an unordered-access write to a target texture counts as rendering.",
    then: "the target's compression state is stale, so the result is undefined",
    source: "D3D11.3 specification, 5.9.4.4.4",
    fix: "clear the whole tile, or overwrite it with a copy, before rendering to it";

    RenderedAlias = 9 "rendered-alias",
    when: "Rendered data is read through any resource tile but the one that rendered it. Clears and \
           GenerateMips count as copies, not as rendering.",
    then: "rendered data may be compressed in a way that only the rendering tile can read",
    source: "D3D11.3 specification, 5.9.4.4.5",
    fix: "read through the tile that rendered, or first copy from it to this one";

    IncompatibleAlias = 10 "incompatible-alias",
    when: "Data is read through a layout that is incompatible with the one that wrote it.",
    then: "the two may arrange a tile differently, so the result is undefined",
    source: "D3D11.3 specification, 5.9.4.4.7",
    fix: "write the tile through this resource first; only an all-zero tile suits every layout";

    UndefinedContents = 11 "undefined-contents",
    when: "A read or sample uses bytes that were never written, or that became undefined.",
    then: "pool memory starts with whatever was there before",
    source: "D3D11.3 specification, 5.9.2.3",
    fix: "upload or clear a tile before anything reads it";

    UndefinedCopy = 12 "undefined-copy",
    when: "CopyTiles copies undefined bytes out of a resource, as a defragmenter may; or a Map gives the CPU \
           undefined texels of a tiled resource among defined ones.",
    then: "this is harmless only if nothing relies on those bytes",
    source: "D3D11.3 specification, 5.9.2.3",
    fix: "write the whole tile first, or switch this rule off where tiles are only moved";

    DuplicateWrite = 13 "duplicate-write",
    when: "One call writes different data to the same pool bytes through two tiles, or renders to two tiles \
           that share a pool tile.",
    then: "those bytes become undefined",
    source: "D3D11.3 specification, 5.9.4.4.2 and 5.9.4.4.6",
    fix: "leave duplicate tiles out of the write, or mark the pool tile as scratch if nothing reads it";

    MissingSubresourceBarrier = 14 "missing-subresource-barrier",
    when: "Two subresources of one resource access one pool tile, at least one of them writes, and nothing \
           orders them. A resource's packed mips count as one subresource.",
    then: "the specification asks for a barrier here, though the API reference does not",
    source: "D3D11.3 specification, 5.9.3.5",
    fix: "put a barrier from the resource to itself between the two calls";

    PossibleNullAccess = 15 "possible-null-access",
    when: "A sample might touch a NULL tile on some hardware: a tap of zero weight, within rounding of the \
           edge, in the anisotropic margin, on a mip that hardware's LOD may take, or on any finer mip where \
           gradients cross a cube's edge. Tier 1 only.",
    then: "on Tier 1 hardware that does touch it, this is undefined and may remove the device",
    source: "D3D11.3 specification, 7.18.8, 7.18.10, 7.18.11 and 7.18.16.2",
    fix: "keep a margin of mapped tiles around what is sampled, or map the rest to a dummy tile";

    MappedPastPoolEnd = 16 "mapped-past-pool-end",
    when: "A shrink leaves mappings past the pool's new end, or CopyTileMappings makes more of them.",
    then: "they keep working, and keep their memory",
    source: "D3D11.3 specification, 5.9.2.2.2",
    fix: "move or unmap those tiles before shrinking the pool";

    UnorderedRecycle = 18 "unordered-recycle",
    when: "Only recycling orders two accesses: the second is a write through a mapping made after the first.",
    then: "streamers do this, but the specification's letter asks for a barrier",
    source: "D3D11.3 specification, 5.9.4.4.7",
    fix: "put a barrier from the first resource to the second between the two calls";

    RecycledTileRead = 19 "recycled-tile-read",
    when: "A tile is read that still holds what was written for another place before it was mapped here. \
           An all-zero tile is exempt, and so are a dummy and data that was copied from this very tile.",
    then: "this is legal, and how a streamer shows the wrong terrain for a frame",
    source: "a check of tilemu's own",
    fix: "upload a recycled tile before anything reads it through its new mapping";

    NullWriteRead = 20 "null-write-read",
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
        &WORDINGS[self.precedence()]
    }

    /// Its place in [`Rule::all`].
    fn precedence(self) -> usize {
        static BY_NUMBER: [u8; Rule::COUNT] = {
            let (mut places, mut place) = ([0; Rule::COUNT], 0);
            while place < Rule::COUNT {
                places[ALL_RULES[place] as usize] = place as u8;
                place += 1;
            }
            places
        };
        BY_NUMBER[self as usize].into()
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

impl Ord for Rule {
    fn cmp(&self, other: &Self) -> Ordering {
        self.precedence().cmp(&other.precedence())
    }
}

impl PartialOrd for Rule {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
