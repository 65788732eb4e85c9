//! A set of small numbers as bits.

/// The numbers below a bound that are in the set.
#[derive(Clone, Default)]
pub(super) struct Bits(Vec<u64>);

impl Bits {
    /// An empty set with room for the numbers below `bound`.
    pub(super) fn new(bound: usize) -> Bits {
        Bits(vec![0; bound.div_ceil(64)])
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, number: usize) {
        self.0[number / 64] |= 1 << (number % 64);
    }

    #[inline(always)]
    pub(super) fn contains(&self, number: usize) -> bool {
        self.0.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    /// Inserts each number that comes with `true`, without a branch that would be mispredicted.
    #[inline(always)]
    pub(super) fn extend(&mut self, numbers: impl Iterator<Item = (usize, bool)>) {
        let words = &mut self.0[..];
        numbers.for_each(|(number, is_in)| words[number / 64] |= u64::from(is_in) << (number % 64));
    }

    #[inline]
    pub(super) fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    pub(super) fn remove_all(&mut self, other: &Bits) {
        self.beside(other, 0).for_each(|(ours, theirs)| *ours &= !theirs);
    }

    /// Keeps only the numbers that `other`, which has no less room, holds too.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn keep(&mut self, other: &Bits) {
        self.beside(other, 0).for_each(|(ours, theirs)| *ours &= theirs);
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Shows `visit` each number in the set, ascending.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (place, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(64 * place + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// The numbers from `from` up to `bound` that are not in the set, ascending.
    pub(super) fn gaps(&self, from: usize, bound: usize) -> impl Iterator<Item = usize> {
        let mut place = from / 64;
        let mut gaps = self.0.get(place).map_or(0, |word| !word & u64::MAX << (from % 64));
        std::iter::from_fn(move || {
            while gaps == 0 {
                place += 1;
                gaps = !*self.0.get(place)?;
            }
            let gap = 64 * place + gaps.trailing_zeros() as usize;
            gaps &= gaps - 1;
            Some(gap).filter(|&gap| gap < bound)
        })
    }

    /// Keeps the numbers below `bound` alone, and no room for others.
    pub(super) fn cut(&mut self, bound: usize) {
        self.0.truncate(bound.div_ceil(64));
        if let Some(last) = self.0.get_mut(bound / 64) {
            *last &= (1 << (bound % 64)) - 1;
        }
    }

    pub(super) fn prefix(&self, words: usize) -> Bits {
        Bits(self.0[..words.min(self.0.len())].to_vec())
    }

    /// Adds each number of `other` plus `offset`, where there is room for it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn insert_shifted(&mut self, other: &Bits, offset: i64) {
        let (words, bits) = (offset.div_euclid(64), offset.rem_euclid(64) as u32);
        // Word i of `other` gives its low part to word i + `words`, and its high part to the next.
        for (ours, theirs) in self.beside(other, words) {
            *ours |= theirs << bits;
        }
        if bits > 0 {
            for (ours, theirs) in self.beside(other, words + 1) {
                *ours |= theirs >> (64 - bits);
            }
        }
    }

    #[inline(always)]
    fn beside<'a>(&'a mut self, other: &'a Bits, words: i64) -> impl Iterator<Item = (&'a mut u64, &'a u64)> {
        let ours = self.0.get_mut(words.max(0) as usize..).unwrap_or_default();
        ours.iter_mut().zip(other.0.get((-words).max(0) as usize..).unwrap_or_default())
    }
}
