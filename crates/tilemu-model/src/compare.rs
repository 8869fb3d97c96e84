//! Compares what a call read with what the model knows of it.

use crate::{driver::Answer, model::Prediction, state::KNOWN};

/// Far below one step of an 8-bit channel, and above the error of filtering in `f32`.
const TOLERANCE: f64 = 1e-5;

/// Counts the bytes whose values the model knows, or describes the first that differs.
pub fn compare_bytes(found: &Answer, prediction: &Prediction) -> Result<u64, String> {
    const CHUNK: usize = 256;
    let (found, expected, mut compared) = (&found.bytes, &prediction.effect.returned.bytes, 0);
    for (nth, states) in
        expected.states.chunks(CHUNK).enumerate().filter(|(_, states)| states.contains(&KNOWN))
    {
        let chunk = nth * CHUNK..nth * CHUNK + states.len();
        if found.get(chunk.clone()) == Some(&expected.values[chunk.clone()]) {
            compared += chunk.len() as u64;
            continue;
        }
        for byte in chunk.filter(|&byte| expected.states[byte] == KNOWN) {
            if found.get(byte) != Some(&expected.values[byte]) {
                return Err(format!("byte {byte} is {:?}, not {}", found.get(byte), expected.values[byte]));
            }
            compared += 1;
        }
    }
    Ok(compared)
}

/// The same for the channels of samples and loads.
pub fn compare_channels(found: &Answer, prediction: &Prediction) -> Result<u64, String> {
    let (found, expected) = (&found.colours, &prediction.effect.returned.colours);
    let pairs = found.as_flattened().iter().zip(expected.as_flattened());
    let errors: Vec<_> = pairs.filter_map(|(found, &expected)| Some((found - expected?).abs())).collect();
    if found.len() == expected.len() && errors.iter().all(|&error| error < TOLERANCE) {
        Ok(errors.len() as u64)
    } else {
        Err(format!("{found:?}, not {expected:?}"))
    }
}
