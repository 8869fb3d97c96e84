//! Compares a driver's answers with tilemu's profiles.

use std::fmt;

use tilemu::{Profile, Tiling};

use super::case::Case;
use super::row::{Answer, Row};

/// How well one profile predicts a capture. It prints as one line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The profile.
    pub profile: Profile,
    /// The textures that the driver tiles otherwise than the profile does.
    pub differing: Vec<Case>,
}

/// Compares `rows` with each built-in profile.
pub fn compare(rows: &[Row]) -> Vec<Comparison> {
    Profile::built_in()
        .map(|profile| {
            let differs = |row: &&Row| predict(row.case, &profile) != Some(row.answer);
            Comparison { differing: rows.iter().filter(differs).map(|row| row.case).collect(), profile }
        })
        .collect()
}

fn predict(case: Case, profile: &Profile) -> Option<Answer> {
    let tiling = Tiling::new(case.desc(), profile).ok()?;
    Some(Answer {
        tile_width: tiling.tile_shape().width,
        tile_height: tiling.tile_shape().height,
        standard_mips: tiling.standard_mips(),
        packed_tiles: tiling.packed_tiles().into(),
    })
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.profile)?;
        match self.differing.as_slice() {
            [] => write!(f, "matches"),
            [only] => write!(f, "1 row differs: {only}"),
            all @ [first, ..] => write!(f, "{} rows differ, the first {first}", all.len()),
        }
    }
}
