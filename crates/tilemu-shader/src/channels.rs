//! Where a format keeps its channels.

use tilemu::TexelCodec;

pub(crate) const MAX_TEXEL_BYTES: usize = 16;

/// One bit for each byte of a texel.
pub(crate) type ByteMask = u16;

/// The bytes that hold any part of these channels, found by seeing which ones they change.
pub(crate) fn bytes_of(codec: TexelCodec, channels: u8) -> ByteMask {
    if channels == 0 {
        return 0;
    }
    let encoded = |value: u32| {
        let mut texel = [0; MAX_TEXEL_BYTES];
        let color = std::array::from_fn(|channel| if channels >> channel & 1 == 0 { 0 } else { value });
        codec.encode(color, &mut texel[..codec.bytes()]);
        texel
    };
    // Between them these leave no byte of a channel zero, whether they are taken as floats or as integers.
    let probes = [1.234_567_9_f32, -1.234_567_9, 65024.0].map(f32::to_bits);
    let (zero, probes) = (encoded(0), probes.map(encoded));
    let changes = |&byte: &usize| probes.iter().any(|probe| probe[byte] != zero[byte]);
    (0..codec.bytes()).filter(changes).fold(0, |bytes, byte| bytes | 1 << byte)
}
