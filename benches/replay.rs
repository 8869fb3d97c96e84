//! Replay of a million mapping calls: its rate, and whether its memory is flat.

mod figures;

use std::{
    error::Error,
    fs::{self, File},
    io::{self, BufReader, BufWriter, Write},
    path::Path,
    time::Instant,
};

use fastrand::Rng;
use figures::{peak_mb, print};
use tilemu::trace::{Replay, ReplayOptions};

const CALLS: u64 = 1_000_000;

/// Each call maps a random tile of a 16384x16384 texture to a random tile of the pool.
fn write_trace(path: &Path) -> io::Result<()> {
    let (mut file, mut random) = (BufWriter::new(File::create(path)?), Rng::with_seed(5));
    writeln!(file, r#"{{"call": "create_tile_pool", "id": "pool", "size": 268435456}}"#)?;
    let size = r#""width": 16384, "height": 16384"#;
    writeln!(file, r#"{{"call": "create_texture", "id": "terrain", "format": "R8G8B8A8_UNORM", {size}}}"#)?;
    for _ in 0..CALLS {
        let (x, y, tile) = (random.u32(..128), random.u32(..128), random.u32(..4096));
        write!(file, r#"{{"call": "update_tile_mappings", "resource": "terrain", "pool": "pool", "#)?;
        writeln!(file, r#""coordinates": [[{x}, {y}, 0, 0]], "offsets": [{tile}], "site": "main.cpp:88"}}"#)?;
    }
    file.flush()
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mappings.jsonl");
    write_trace(&path)?;

    let start = Instant::now();
    let mut replay = Replay::new(BufReader::new(File::open(&path)?), ReplayOptions::new())?;
    for step in &mut replay {
        if step?.line() == CALLS / 10 {
            print("peak_mb_after_a_tenth", peak_mb());
        }
    }
    print("replay_lines_per_second", CALLS as f64 / start.elapsed().as_secs_f64());
    print("peak_mb_at_the_end", peak_mb());
    assert!(replay.summary().passed() && replay.summary().calls == CALLS + 2);
    Ok(fs::remove_file(path)?)
}
