//! A drop-in Direct3D 11 device that runs on tilemu.
