//! The HLSL names of a shader's slots, from its reflection chunk.

use std::collections::BTreeMap;

use super::{
    container::{Container, name_at, records, size_at, word_at},
    slots::SlotKind,
};

const BINDING_BYTES: usize = 32;
/// No kind has more slots.
const MAX_SLOTS: u32 = 128;

/// Empty if the chunk was stripped or cannot be read: a shader runs without it.
#[derive(Debug, Default)]
pub(crate) struct Names(BTreeMap<(SlotKind, u32), String>);

impl Names {
    pub fn read(container: &Container<'_>) -> Self {
        container.chunk(b"RDEF").and_then(Self::parse).unwrap_or_default()
    }

    pub fn get(&self, kind: SlotKind, slot: u32) -> Option<&str> {
        self.0.get(&(kind, slot)).map(String::as_str)
    }

    fn parse(chunk: &[u8]) -> Option<Self> {
        let mut names = BTreeMap::new();
        let bindings = records(chunk, size_at(chunk, 12)?, size_at(chunk, 8)?, BINDING_BYTES)?;
        for binding in bindings.take(4 * MAX_SLOTS as usize) {
            let name = name_at(chunk, size_at(binding, 0)?)?;
            // The numbers are those of `D3D_SHADER_INPUT_TYPE`.
            let kind = match word_at(binding, 4)? {
                0 => SlotKind::ConstantBuffer,
                1 | 2 | 5 | 7 => SlotKind::View,
                3 => SlotKind::Sampler,
                _ => SlotKind::Uav,
            };
            let (first, count) = (word_at(binding, 20)?, word_at(binding, 24)?);
            for slot in first..first.saturating_add(count).min(MAX_SLOTS) {
                let name = if count == 1 { name.clone() } else { format!("{name}[{}]", slot - first) };
                names.insert((kind, slot), name);
            }
        }
        Some(Self(names))
    }
}
