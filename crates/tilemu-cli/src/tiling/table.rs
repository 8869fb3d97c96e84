//! The tilings of one description under several profiles, side by side.

use std::io::{self, Write};

use indicatif::HumanBytes;
use tilemu::{Profile, SubresourceTiling, Tiling};

use crate::{
    describe,
    terminal::{BOLD, DIM, grouped},
};

const PACKED: &str = "packed";

pub fn print(tilings: &[(Profile, Tiling)], out: &mut impl Write) -> io::Result<()> {
    let Some((_, first)) = tilings.first() else { return Ok(()) };
    let row = |heading: &str, cell: &dyn Fn(&Tiling) -> String| -> Vec<String> {
        [heading.into()].into_iter().chain(tilings.iter().map(|(_, tiling)| cell(tiling))).collect()
    };
    let names = tilings.iter().map(|(profile, _)| profile.to_string());
    let mut rows = vec![[String::new()].into_iter().chain(names).collect()];

    writeln!(out, "{BOLD}{}{BOLD:#}", describe::resource(first.desc()))?;
    if let Some(desc) = first.desc().texture() {
        writeln!(out, "A tile is {} texels. Grids are in tiles, for one slice.\n", first.tile_shape())?;
        rows.extend((0..first.mip_levels()).map(|mip| {
            row(&format!("mip {mip:<2}  {}", describe::mip_size(desc, mip)), &|tiling| grid(tiling, mip))
        }));
        rows.push(Vec::new());
        rows.push(row("standard mips", &|tiling| tiling.standard_mips().to_string()));
        rows.push(row("packed mips (M)", &|tiling| tiling.packed_mips().to_string()));
        rows.push(row("packed tiles (N)", &|tiling| tiling.packed_tiles().to_string()));
    } else {
        writeln!(out, "A tile is {} bytes.\n", grouped(first.tile_shape().width.into()))?;
    }
    rows.push(row("total tiles", &|tiling| grouped(tiling.total_tiles().into())));
    rows.push(row("memory", &|tiling| HumanBytes(tiling.total_bytes()).to_string()));
    print_aligned(&rows, out)
}

fn grid(tiling: &Tiling, mip: u32) -> String {
    match tiling.subresource_tiling(mip) {
        Some(SubresourceTiling::Standard(grid)) => format!("{}x{}", grid.width, grid.height),
        _ => PACKED.into(),
    }
}

fn print_aligned(rows: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
    let heading_width = rows.iter().filter_map(|row| row.first()).map(String::len).max().unwrap_or(0);
    let width = rows.iter().flat_map(|row| row.iter().skip(1)).map(String::len).max().unwrap_or(0) + 2;
    for (nth, row) in rows.iter().enumerate() {
        if let [heading, cells @ ..] = row.as_slice() {
            write!(out, "{heading:heading_width$}")?;
            for cell in cells {
                let style = match (nth, cell.as_str()) {
                    (0, _) => BOLD,
                    (_, PACKED) => DIM,
                    _ => Default::default(),
                };
                write!(out, "{style}{cell:>width$}{style:#}")?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
