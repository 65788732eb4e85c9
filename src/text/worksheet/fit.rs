//! How much fits on a page. Lengths are in tenths of a millimetre, and widths of text in hundredths
//! of its size. Both papers are given the room of the smaller, so they break pages alike.

pub(super) const WIDTH: usize = 1860;
/// What is left under the longest heading and above the longest footer.
pub(super) const HEIGHT: usize = 2000;
/// About 7 points.
pub(super) const SMALLEST_TYPE: usize = 24;

/// The width of arithmetic. The reader's fonts are unknown, so this errs on the wide side.
pub(super) fn width(text: &str) -> usize {
    text.chars().map(|letter| if " ()/".contains(letter) { 33 } else { 61 }).sum()
}

/// The largest type, up to `largest`, in which text of this `width` takes no more than `room`.
pub(super) fn type_size(width: usize, room: usize, largest: usize) -> usize {
    (room * 100 / width.max(1)).min(largest)
}

/// A length for a style sheet.
pub(super) fn mm(length: usize) -> String {
    format!("{}.{}mm", length / 10, length % 10)
}
