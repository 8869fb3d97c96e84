//! Ways to find the least of something that is enough, in few attempts.
//!
//! An attempt that returns `true` has been adopted, and later ones build on it.

use std::ops::Range;

/// Tries to remove all of `range`, and failing that each half in turn, down to single items. The later half goes
/// first, since later calls depend on earlier ones.
pub fn remove_by_halves(range: Range<usize>, remove: &mut impl FnMut(Range<usize>) -> bool) {
    if !range.is_empty() && !remove(range.clone()) && range.len() > 1 {
        let middle = range.start.midpoint(range.end);
        remove_by_halves(middle..range.end, remove);
        remove_by_halves(range.start..middle, remove);
    }
}

/// Tries ever fewer entries of a list, but never none. `attempt` gets the positions of those that are kept.
pub fn keep_fewest(length: usize, mut attempt: impl FnMut(&[usize]) -> bool) {
    let mut kept: Vec<_> = (0..length).collect();
    remove_by_halves(0..length, &mut |removed| {
        let fewer: Vec<_> = kept.iter().copied().filter(|nth| !removed.contains(nth)).collect();
        let is_enough = !fewer.is_empty() && attempt(&fewer);
        if is_enough {
            kept = fewer;
        }
        is_enough
    });
}

/// Moves each end of `span` inwards as far as it will go, and returns what is left.
pub fn narrow(mut span: Range<u64>, mut attempt: impl FnMut(Range<u64>) -> bool) -> Range<u64> {
    for moves_start in [true, false] {
        for step in (0..u64::BITS).rev().map(|bit| 1 << bit) {
            if step < span.end.saturating_sub(span.start) {
                let less =
                    if moves_start { span.start + step..span.end } else { span.start..span.end - step };
                if attempt(less.clone()) {
                    span = less;
                }
            }
        }
    }
    span
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_entries_of_a_thousand_are_found_in_few_attempts() {
        let (mut best, mut attempts) = (Vec::new(), 0);
        keep_fewest(1000, |kept| {
            attempts += 1;
            let is_enough = kept.contains(&3) && kept.contains(&777);
            if is_enough {
                best = kept.to_vec();
            }
            is_enough
        });
        assert_eq!(best, [3, 777]);
        assert!(attempts <= 2 * 2 * 10 + 1, "{attempts}");
    }

    #[test]
    fn a_span_narrows_to_what_it_must_hold() {
        assert_eq!(narrow(5..1000, |span| span.start <= 613 && span.end >= 616), 613..616);
        assert_eq!(narrow(5..1000, |_| true), 999..1000);
    }
}
