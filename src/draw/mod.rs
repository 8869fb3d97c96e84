//! Draws and dispatches, for a program that runs shaders on the CPU.
//!
//! A [`Draw`] binds resources, and each thread works on them through a [`Worker`]. Nothing changes until
//! [`Draw::finish`], which judges and commits all that they touched as one call. A draw that is dropped has no
//! effect, so it is also a way to look at a resource without making an access.
//!
//! Whether a read is a fault depends on what becomes of its value, which only the interpreter knows. So a read of
//! bad texels gives a [`Suspect`], and the interpreter says later how far it went.
//!
//! ```
//! use tilemu::draw::{Binding, Fetched, Origin, Position, Reach};
//! # use tilemu::*;
//!
//! let device = Device::new();
//! let terrain = device.create_texture("terrain", TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 256))?;
//! let desc = TextureDesc::new(Format::R32_FLOAT, 4, 4).bind(BindFlags::RENDER_TARGET);
//! let screen = device.create_untiled_texture("screen", desc)?;
//!
//! let mut draw = device.begin_draw();
//! let (texture, target) = (draw.bind_view(&terrain)?, draw.bind(&screen, Binding::Target)?);
//!
//! // A pixel shader of one instruction, on one pixel.
//! let (mut worker, mut colour, pixel) = (draw.worker(), [Fetched::default()], Origin::default());
//! worker.sample(texture, &Sampler::linear(), &[Sample::level([0.1, 0.1], 0.0)], &mut colour, |_| pixel)?;
//! worker.write(target, Position::texel([0, 0], 0), &colour[0].bits[0].to_le_bytes(), pixel);
//! if let Some(suspect) = colour[0].suspect {
//!     worker.blame(suspect, Reach::Used);
//! }
//!
//! let work = worker.finish();
//! let error = draw.finish([work], |_| "my shader, at pixel (0, 0)".into()).unwrap_err();
//! assert_eq!(error.rule(), Some(Rule::NullAccess));
//! # Ok::<(), Error>(())
//! ```

mod bindings;
mod bytes;
mod evidence;
mod finish;
mod lane_faults;
mod merge;
mod overlay;
mod terms;
mod texels;
mod worker;

pub use finish::Draw;
pub use terms::{Binding, Fetched, Origin, Position, Reach, Slot, Suspect, ViewSlot};
pub use worker::{Work, Worker};
