//! Holds one call to its [`Limits`].

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{error::DrawError, state::Limits};

pub(super) struct Watchdog {
    limits: Limits,
    pixels: AtomicU64,
    steps: AtomicU64,
}

fn check(what: &'static str, count: u64, limit: u64) -> Result<(), DrawError> {
    if count <= limit { Ok(()) } else { Err(DrawError::Watchdog { what, limit }) }
}

fn add(total: &AtomicU64, count: u64) -> u64 {
    total.fetch_add(count, Relaxed).saturating_add(count)
}

impl Watchdog {
    pub fn new(limits: Limits) -> Self {
        Self { limits, pixels: AtomicU64::new(0), steps: AtomicU64::new(0) }
    }

    pub fn check_vertices(&self, count: u64) -> Result<(), DrawError> {
        check("vertices", count, self.limits.vertices)
    }

    pub fn check_threads(&self, count: u64) -> Result<(), DrawError> {
        check("threads", count, self.limits.invocations)
    }

    pub fn add_pixels(&self, count: u64) -> Result<(), DrawError> {
        check("pixels", add(&self.pixels, count), self.limits.invocations)
    }

    pub fn add_steps(&self, count: u64) -> Result<(), DrawError> {
        check("steps in all", add(&self.steps, count), self.limits.total_steps)
    }
}
