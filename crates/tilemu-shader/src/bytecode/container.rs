//! The DXBC container: a header, and chunks that each have a four-letter tag.

use super::{checksum, error::ShaderError};

const LENGTH_AT: usize = 24;
const CHUNK_COUNT_AT: usize = 28;
const CHUNK_OFFSETS_AT: usize = 32;
/// No HLSL name or Windows path in a chunk is longer.
const MAX_NAME_BYTES: usize = 1024;

/// The little-endian word at a byte offset.
pub(super) fn word_at(bytes: &[u8], offset: usize) -> Option<u32> {
    bytes.get(offset..)?.first_chunk().copied().map(u32::from_le_bytes)
}

/// A word that is a length, a count or an offset.
pub(super) fn size_at(bytes: &[u8], offset: usize) -> Option<usize> {
    word_at(bytes, offset).map(|word| word as usize)
}

/// The string that starts at a byte offset and ends with a zero.
pub(super) fn name_at(bytes: &[u8], offset: usize) -> Option<String> {
    let rest = bytes.get(offset..)?;
    let length = rest.iter().take(MAX_NAME_BYTES).position(|&byte| byte == 0)?;
    Some(String::from_utf8_lossy(&rest[..length]).into_owned())
}

/// A table of `count` records, if all of it is there.
pub(super) fn records(
    bytes: &[u8],
    offset: usize,
    count: usize,
    record_bytes: usize,
) -> Option<std::slice::ChunksExact<'_, u8>> {
    Some(bytes.get(offset..)?.get(..count.checked_mul(record_bytes)?)?.chunks_exact(record_bytes))
}

/// The chunks of a blob.
pub(crate) struct Container<'a> {
    blob: &'a [u8],
    chunks: Vec<(&'a [u8; 4], &'a [u8])>,
}

impl<'a> Container<'a> {
    pub fn new(blob: &'a [u8]) -> Result<Self, ShaderError> {
        let error = |problem| ShaderError::Container { problem };
        if !blob.starts_with(b"DXBC") {
            return Err(error("it does not start with \"DXBC\""));
        }
        let blob = size_at(blob, LENGTH_AT)
            .and_then(|length| blob.get(..length))
            .ok_or(error("it is shorter than its header says"))?;
        let offsets = size_at(blob, CHUNK_COUNT_AT)
            .and_then(|count| records(blob, CHUNK_OFFSETS_AT, count, 4))
            .ok_or(error("its list of chunks runs past its end"))?;
        let chunk = |offset| {
            let (tag, rest) = blob.get(size_at(offset, 0)?..)?.split_first_chunk()?;
            Some((tag, rest.get(4..)?.get(..size_at(rest, 0)?)?))
        };
        let chunks = offsets.map(chunk).collect::<Option<_>>().ok_or(error("a chunk runs past its end"))?;
        Ok(Self { blob, chunks })
    }

    pub fn has_checksum(&self) -> bool {
        checksum::is_present(self.blob)
    }

    /// Direct3D does this when it creates a shader.
    pub fn verify_checksum(&self) -> Result<(), ShaderError> {
        if !self.has_checksum() || checksum::is_right(self.blob) {
            Ok(())
        } else {
            Err(ShaderError::Checksum)
        }
    }

    /// The contents of the first chunk with this tag.
    pub fn chunk(&self, tag: &[u8; 4]) -> Option<&'a [u8]> {
        self.chunks.iter().find(|chunk| chunk.0 == tag).map(|chunk| chunk.1)
    }
}
