//! The pictures of frames that fit in the page.

use base64::{Engine, engine::general_purpose::STANDARD};
use indexmap::IndexSet;

use crate::outcome::Outcome;

const MAX_BYTES: usize = 24 << 20;

pub struct Pictures<'a> {
    /// Profiles mostly draw the same, so each PNG file is kept once.
    files: IndexSet<&'a [u8]>,
}

impl<'a> Pictures<'a> {
    /// The outcomes take turns, each with the picture that it wants most.
    pub fn choose(outcomes: &[&'a Outcome]) -> Self {
        let mut wanted: Vec<_> = outcomes.iter().flat_map(|outcome| by_need(outcome).enumerate()).collect();
        wanted.sort_by_key(|&(turn, _)| turn);
        let (mut files, mut bytes) = (IndexSet::new(), 0);
        for (_, file) in wanted {
            if bytes + file.len() <= MAX_BYTES && files.insert(file) {
                bytes += file.len();
            }
        }
        Self { files }
    }

    /// Each frame whose picture was kept, with that picture's position.
    pub fn of(&self, outcome: &Outcome) -> Vec<(u64, usize)> {
        let position = |(&frame, file): (_, &Vec<u8>)| Some((frame, self.files.get_index_of(&file[..])?));
        outcome.pictures.iter().filter_map(position).collect()
    }

    pub fn in_base64(&self) -> Vec<String> {
        self.files.iter().map(|file| STANDARD.encode(file)).collect()
    }
}

/// First the frames in which a report begins, then the last, and then the others, spread ever more finely.
fn by_need(outcome: &Outcome) -> impl Iterator<Item = &[u8]> {
    let reported: IndexSet<_> = outcome.findings.unexpected().map(|finding| finding.at.frame).collect();
    let mut pictures: Vec<_> = outcome.pictures.iter().rev().enumerate().collect();
    pictures.sort_by_key(|(from_last, (frame, _))| (!reported.contains(*frame), from_last.reverse_bits()));
    pictures.into_iter().map(|(_, (_, file))| &file[..])
}
