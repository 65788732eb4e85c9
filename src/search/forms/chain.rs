//! One chain of + and −, or of × and ÷, without its order and bracketing.

use smallvec::SmallVec;

/// Names a part of a chain that is no chain of the same kind.
pub(super) type AtomId = u32;

pub(super) const MOST_ATOMS: AtomId = 1 << 29;

/// A part is its atom, and then these bits.
const TURNED: u32 = 1;
/// A term of zero, which has no sign.
const SIGNLESS: u32 = 2;
const FACTOR: u32 = 4;

/// The parts, sorted. Terms are absolute values, and so are factors.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Chain(SmallVec<[u32; 6]>);

#[inline]
fn turned_if(part: u32, turn: bool) -> u32 {
    part ^ u32::from(turn && part & SIGNLESS == 0)
}

impl Chain {
    /// An atom alone, as a factor or as a term of that sign.
    pub(super) fn of(atom: AtomId, product: bool, sign: std::cmp::Ordering) -> Chain {
        let bits = match sign {
            _ if product => FACTOR,
            std::cmp::Ordering::Less => TURNED,
            std::cmp::Ordering::Equal => SIGNLESS,
            std::cmp::Ordering::Greater => 0,
        };
        Chain(SmallVec::from_buf_and_len([atom << 3 | bits; 6], 1))
    }

    #[inline]
    pub(super) fn is_product(&self) -> bool {
        self.0[0] & FACTOR != 0
    }

    /// The parts of all `chains`. Those of some are turned over: negated, or inverted.
    #[inline]
    pub(super) fn merged(chains: &[(&Chain, bool)]) -> Chain {
        let mut merged = SmallVec::from_buf([0; 6]);
        merged.resize(chains.iter().map(|(chain, _)| chain.0.len()).sum(), 0);
        let (parts, mut count) = (&mut merged[..], 0);
        for &(chain, turn) in chains {
            for &part in &chain.0 {
                let (part, mut place) = (turned_if(part, turn), count);
                while place > 0 && parts[place - 1] > part {
                    parts[place] = parts[place - 1];
                    place -= 1;
                }
                parts[place] = part;
                count += 1;
            }
        }
        Chain(merged)
    }

    /// What this has in common with itself turned over.
    #[inline]
    pub(super) fn undirected(self) -> Chain {
        Chain::merged(&[(&self, true)]).min(self)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        if self.0.spilled() { 16 + 4 * self.0.capacity() } else { 0 }
    }
}
