//! A Direct3D 11 Tier 1 tiled-resource emulator.
