//! Runs a draw or a dispatch as one call of the device.
//!
//! A draw goes in batches of primitives. The calling thread assembles a batch, shades its vertices and sets up its
//! primitives. They are sorted into bins of the screen, and painters, one to a thread, then draw the bins.

mod bins;
mod dispatch;
mod draw;
mod geometry;
mod linkage;
mod painter;
mod pixel_stage;
mod quads;
mod stage;
mod tester;
mod vertex_stage;
mod watchdog;
