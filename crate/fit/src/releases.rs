//! Finds the free motion: the runs of pieces that move, and move as the rig would.

use alloc::vec::Vec;
use core::ops::Range;

use super::Reading;
use super::descent::Estimate;
use super::numbers::median;
use super::pause::pause;
use super::piece::{FEWEST_ROWS, Piece, Scale};
use super::rig::Rig;

/// A run goes on over so many pieces that do not fit, as when a tracker slips.
const LONGEST_LAPSE: usize = 2;
const FEWEST_PIECES: usize = 3;

/// Whether half of these misses are within what noise, or the model's faults, allow.
fn are_small(misses: &[f64]) -> bool {
    median(misses.iter().copied()) < 1.0
}

fn misses(piece: &Piece, rows: &[Reading], rig: &Rig, scale: Scale) -> Vec<f64> {
    // Fast motion is measured and modelled less well, so more is allowed there.
    piece.misses(rows, rig, scale.map(|scale| (2.5 * scale).max(0.03 * piece.travel)))
}

/// Each run of free motion, in order. Its first piece may still begin in the hand.
pub async fn runs(all: &Estimate, rows: &[Reading]) -> Vec<Vec<Piece>> {
    let (rig, Estimate { pieces, scale, .. }) = (all.rig(), all);
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut energies = [0.0_f64; 2];
    for (i, piece) in pieces.iter().enumerate() {
        pause().await;
        if !all.moves(piece) || !are_small(&misses(piece, rows, &rig, *scale)) {
            continue;
        }
        // Only a hand adds energy. The slack is for the noise in the start.
        let energy = rig.energy(&piece.start);
        let slack = 0.25 * energy + 4.0 * all.scatter() * libm::sqrt(energy);
        let is_pushed = energy > energies[0].max(energies[1]) + slack;
        match runs.last_mut() {
            Some(run) if i - run.end <= LONGEST_LAPSE && !is_pushed => {
                (run.end, energies) = (i + 1, [energies[1], energy]);
            }
            _ => {
                runs.push(i..i + 1);
                energies = [energy; 2];
            }
        }
    }

    // A hand that stopped it may already be in the last piece.
    let uncaught =
        |run: Range<usize>| run.start..run.end - usize::from(run.end < pieces.len());
    let runs = runs.into_iter().map(uncaught).filter(|run| run.len() >= FEWEST_PIECES);
    runs.map(|run| pieces[run].to_vec()).collect()
}

/// Drops what was still in the hand from the start of a run, and gives the times at which
/// the rest begins and ends.
pub async fn release(
    run: &mut Vec<Piece>,
    rows: &[Reading],
    rig: &Rig,
    scale: Scale,
) -> [f64; 2] {
    while run.len() > FEWEST_PIECES && !let_go(run, rows, rig, scale).await {
        run.remove(0);
    }
    [run[0].begins(rows), run[run.len() - 1].ends(rows)]
}

/// Drops the first piece's rows that were in the hand. False if that is most of them.
///
/// A hand can pass for gravity within one piece. So the first is judged as one with the
/// second, from which its start is worked back.
async fn let_go(run: &mut [Piece], rows: &[Reading], rig: &Rig, scale: Scale) -> bool {
    let [first, second, ..] = run else { return false };
    let count = first.rows.len();
    let is_adjoining = first.rows.end == second.rows.start;
    let end = first.rows.end + if is_adjoining { second.rows.len() / 2 } else { 0 };
    for dropped in (0..=count - FEWEST_ROWS * 3 / 4).step_by(count.div_ceil(12)) {
        let from = first.rows.start + dropped;
        let mut both = Piece {
            rows: from..end,
            start: first.motion_at(rows, rig, rows[from].t),
            ..*first
        };
        both.settle(rows, rig, scale, 6);
        if both.is_doubtful(rows, rig, scale) {
            let hint = second.motion_at(rows, rig, rows[from].t);
            both.restart(rows, rig, scale, &[hint]).await;
        }
        let misses = misses(&both, rows, rig, scale);
        // Few rows may be left, if the second piece is short.
        let head = |rows: usize| &misses[..rows.min(misses.len())];
        let begins_well = head((count / 10).max(3)).iter().any(|&miss| miss < 1.0);
        if begins_well && are_small(head((count / 3).max(5))) && are_small(&misses) {
            (first.rows.start, first.start) = (from, both.start);
            return true;
        }
        pause().await;
    }
    false
}

#[cfg(test)]
mod tests {
    use core::pin::pin;
    use core::task::{Context, Waker};

    use super::super::flow::carried;
    use super::super::rig::ideal;
    use super::{Piece, Reading, Rig, Vec, let_go};

    #[test]
    fn a_late_release_is_found_when_the_next_piece_is_short() {
        let rig = Rig::new(&ideal(0.03, 0.02, 0.4, 1.1));
        let time = |row: usize| row as f64 * 0.005;
        let motion = |row| carried(&rig, [2.0, 1.0, 0.0, 0.0], time(row));
        let reading = |row| {
            let [theta1, theta2, ..] = motion(row);
            let hand = if row < 50 { 0.2 + (row % 7) as f64 * 0.3 } else { 0.0 };
            Reading { t: time(row), theta: [theta1 + hand, theta2] }
        };
        let rows: Vec<Reading> = (0..68).map(reading).collect();
        let mut run = [0..60, 60..68].map(|rows| Piece {
            start: motion(rows.start),
            rows,
            travel: 0.1,
        });
        {
            let mut work = pin!(let_go(&mut run, &rows, &rig, [0.005; 2]));
            while work
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()))
                .is_pending()
            {}
        }
        assert!((45..=50).contains(&run[0].rows.start), "{:?}", run[0].rows);
    }
}
