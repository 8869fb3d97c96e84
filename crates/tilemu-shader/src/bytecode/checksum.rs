//! The container's checksum: MD5 with another last block. Microsoft describes it in appendix 1 of the HLSL
//! proposal INF-0004, "Validator Hashing".

use std::ops::Range;

use md5::block_api::compress;

/// Where the checksum is. It covers everything after it.
const CHECKSUM: Range<usize> = 4..20;
/// What a tool that computes none leaves there: zeros, or the proposal's `BYPASS`.
const NO_CHECKSUM: [[u8; 16]; 2] = [[0; 16], [1; 16]];
const MD5_START: [u32; 4] = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];
const BLOCK_BYTES: usize = 64;

/// Whether a container has one at all.
pub(super) fn is_present(container: &[u8]) -> bool {
    NO_CHECKSUM.iter().all(|blank| *blank != container[CHECKSUM])
}

/// Whether it is that of the container's contents.
pub(super) fn is_right(container: &[u8]) -> bool {
    let (stated, contents) = (&container[CHECKSUM], &container[CHECKSUM.end..]);
    let length = contents.len() as u32;
    // The second form is one that only the debug layer accepts.
    let forms = [[length << 3, length << 1 | 1], [length << 4 | 0xf, length << 2 | 1 << 28]];
    forms.into_iter().any(|ends| hash(contents, ends).as_flattened() == stated)
}

/// `ends` are the first and last words of the last block, which stand in for MD5's length.
fn hash(contents: &[u8], ends: [u32; 2]) -> [[u8; 4]; 4] {
    let ([first, last], (blocks, rest)) = (ends.map(u32::to_le_bytes), contents.as_chunks::<BLOCK_BYTES>());
    let mut tail = [rest, &[0x80]].concat();
    if tail.len() <= BLOCK_BYTES - first.len() - last.len() {
        tail.splice(..0, first);
    } else {
        tail.resize(BLOCK_BYTES, 0);
        tail.extend(first);
    }
    tail.resize(tail.len().next_multiple_of(BLOCK_BYTES) - last.len(), 0);
    tail.extend(last);

    let mut state = MD5_START;
    compress(&mut state, blocks);
    compress(&mut state, tail.as_chunks().0);
    state.map(u32::to_le_bytes)
}
