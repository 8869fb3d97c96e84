//! Runs Direct3D 11 shader bytecode and its pipeline on the CPU, over tilemu's resources.
