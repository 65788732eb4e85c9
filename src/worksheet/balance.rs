//! Shares hands among sheets so that all differ and all are equally hard.
//!
//! The hands are sorted by score and cut into one band for each question, and a sheet takes one hand
//! of every band. Sheets then trade hands of the same band while that brings their totals closer.

use std::ops::Range;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::RngCore;

use super::error::WorksheetError;

/// Trading all but stops after a few rounds.
const MOST_ROUNDS: usize = 12;

pub(super) fn below(end: usize, random: &mut ChaCha8Rng) -> usize {
    random.next_u32() as usize % end
}

/// For each sheet, its hand of each band. Sheets share a hand only if its band has fewer than `copies`.
pub(super) fn share_out(
    scores: &[i64],
    bands: &[Range<usize>],
    copies: usize,
    random: &mut ChaCha8Rng,
) -> Result<Vec<Vec<usize>>, WorksheetError> {
    let most_copies = bands.iter().fold(1, |ways: u64, band| ways.saturating_mul(band.len() as u64));
    if most_copies < copies as u64 {
        return Err(WorksheetError::TooFewHands { most_copies });
    }
    let mut sheets = vec![Vec::new(); copies];
    for band in bands {
        for group in sheets.chunks_mut(band.len()) {
            let mut left: Vec<usize> = band.clone().collect();
            for sheet in group {
                sheet.push(left.swap_remove(below(left.len(), random)));
            }
        }
    }
    for copy in 1..copies {
        while sheets[..copy].contains(&sheets[copy]) {
            advance(&mut sheets[copy], bands);
        }
    }
    for _ in 0..MOST_ROUNDS {
        let pairs = (0..copies).flat_map(|first| (0..first).map(move |second| (first, second)));
        if pairs.filter(|&(first, second)| trade(&mut sheets, first, second, scores)).count() == 0 {
            break;
        }
    }
    Ok(sheets)
}

/// Steps to the next possible sheet, as an odometer would.
fn advance(sheet: &mut [usize], bands: &[Range<usize>]) {
    for (hand, band) in sheet.iter_mut().zip(bands) {
        *hand += 1;
        if *hand < band.end {
            return;
        }
        *hand = band.start;
    }
}

/// Makes the trade that brings two sheets closest, unless none helps or it makes a twin of another sheet.
fn trade(sheets: &mut [Vec<usize>], first: usize, second: usize, scores: &[i64]) -> bool {
    let gaps = || sheets[first].iter().zip(&sheets[second]).map(|(&one, &other)| scores[one] - scores[other]);
    let gap: i64 = gaps().sum();
    let best = gaps().map(|part| (gap - 2 * part).abs()).zip(0..).min();
    let Some((_, band)) = best.filter(|&(left, _)| left < gap.abs()) else {
        return false;
    };
    let (mut one, mut other): (Vec<usize>, Vec<usize>) = (sheets[first].clone(), sheets[second].clone());
    std::mem::swap::<usize>(&mut one[band], &mut other[band]);
    let are_new = !sheets.contains(&one) && !sheets.contains(&other);
    if are_new {
        (sheets[first], sheets[second]) = (one, other);
    }
    are_new
}
