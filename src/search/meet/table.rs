//! The set of values of one group of leaves, in the order found.

use std::hint::black_box;
use std::sync::OnceLock;

use smallvec::{SmallVec, smallvec};

use super::Halt;
use super::field::Field;
use super::moves::Operand;
use crate::core::{Budget, Reservation, Unreduced};

/// Most tables are those of one or two leaves, and allocating their lists would cost more than filling them.
pub(super) type List<T> = SmallVec<[T; 8]>;

/// The last steps that can give a value, as bits: see [`origin`].
pub(super) type Origins = u32;

/// The bit for a last step that is a product (or a sum) and takes a piece of `size` cards.
pub(super) fn origin(product: bool, size: usize) -> Origins {
    if size < 16 { 1 << (size + 16 * usize::from(product)) } else { 0 }
}

/// The bits of every last step that is a product (or a sum).
pub(super) fn family(product: bool) -> Origins {
    0xffff << (16 * usize::from(product))
}

/// Two bits in one word for each key. It turns away all but one in 200 of the keys that are absent.
pub(super) struct Filter {
    /// There are 2^(32 − `shift`) of these.
    words: List<u32>,
    shift: u32,
}

impl Filter {
    pub(super) fn new(keys: impl ExactSizeIterator<Item = u32>) -> Filter {
        let size = (keys.len() * 3 / 2).next_power_of_two().clamp(8, 1 << 30);
        let mut filter = Filter { words: smallvec![0; size], shift: 32 - size.ilog2() };
        for key in keys {
            filter.words[(key >> filter.shift) as usize] |= Filter::bits(key);
        }
        filter
    }

    #[inline(always)]
    fn bits(key: u32) -> u32 {
        1 << (key & 31) | 1 << (key >> 5 & 31)
    }

    #[inline(always)]
    pub(super) fn may_hold(&self, key: u32) -> bool {
        Filter::bits(key) & !self.words[(key >> self.shift) as usize] == 0
    }

    /// The words, and how far to shift a key to index them.
    #[inline(always)]
    pub(super) fn layout(&self) -> (&[u32], u32) {
        (&self.words, self.shift)
    }
}

/// A table being filled.
pub(super) struct Entries {
    field: Field,
    values: List<Unreduced>,
    residues: List<u32>,
    origins: List<Origins>,
    /// Open addressing, at most half full: an entry's index plus one, or 0 where empty.
    slots: SmallVec<[u32; 16]>,
    memory: Reservation,
}

/// A value, its residue, origins and inverse, and its share of the filter.
const ENTRY_BYTES: usize = size_of::<Unreduced>() + 20;

impl Entries {
    /// Room for about `expected` values; it grows as needed.
    pub(super) fn new(field: Field, expected: usize, budget: &Budget) -> Result<Entries, Halt> {
        let (room, mut memory) = (expected.next_power_of_two(), budget.reserve());
        memory.grow(2 * size_of::<ValueTable>() + room * (ENTRY_BYTES + 8))?;
        Ok(Entries {
            field,
            values: List::with_capacity(room),
            residues: List::with_capacity(room),
            origins: List::with_capacity(room),
            slots: smallvec![0; 2 * room],
            memory,
        })
    }

    #[inline(always)]
    fn home(&self, key: u32) -> usize {
        ((u64::from(key) * self.slots.len() as u64) >> 32) as usize
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn insert(&mut self, value: Unreduced, residue: u32, origin: Origins) -> Result<(), Halt> {
        let mut slot = self.home(self.field.key(residue));
        while let Some(index) = (self.slots[slot] as usize).checked_sub(1) {
            if self.residues[index] == residue && self.values[index] == value {
                self.origins[index] |= origin;
                return Ok(());
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        if residue == 0 && !value.is_zero() {
            return Err(Halt::UnluckyPrime);
        }
        if value.heap_bytes() > 0 {
            self.memory.grow(value.heap_bytes())?;
        }
        self.values.push(value);
        self.residues.push(residue);
        self.origins.push(origin);
        self.slots[slot] = self.values.len() as u32;
        if 2 * self.values.len() > self.slots.len() { self.double_slots() } else { Ok(()) }
    }

    /// Whether the table is too large for the processor's nearer caches.
    pub(super) fn is_large(expected: usize) -> bool {
        expected >= 1 << 14
    }

    /// Inserts a batch in order. It first reads where each value belongs, so that the waits for memory overlap.
    #[inline(never)]
    pub(super) fn insert_all(&mut self, batch: &mut Vec<(Unreduced, u32, Origins)>) -> Result<(), Halt> {
        let (slots, values, residues, origins) =
            (&self.slots[..], &self.values[..], &self.residues[..], &self.origins[..]);
        let mut read = 0;
        for &(_, residue, _) in batch.iter().filter(|_| !values.is_empty()) {
            let index = (slots[self.home(self.field.key(residue))] as usize).saturating_sub(1);
            read ^= residues[index] ^ origins[index] ^ values[index].heap_bytes() as u32;
        }
        black_box(read);
        for (value, residue, origin) in batch.drain(..) {
            self.insert(value, residue, origin)?;
        }
        Ok(())
    }

    #[cold]
    fn double_slots(&mut self) -> Result<(), Halt> {
        if self.slots.len() >= 1 << 31 {
            return Err(crate::core::budget::Stopped::Memory.into());
        }
        self.memory.grow((self.slots.len() / 2).saturating_mul(ENTRY_BYTES + 8))?;
        self.slots = smallvec![0; 2 * std::mem::take(&mut self.slots).len()];
        for (index, &residue) in self.residues.iter().enumerate() {
            let mut slot = self.home(self.field.key(residue));
            while self.slots[slot] != 0 {
                slot = (slot + 1) & (self.slots.len() - 1);
            }
            self.slots[slot] = index as u32 + 1;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> ValueTable {
        if self.slots.len() > 128 {
            self.memory.shrink((self.slots.len() / 2 - self.values.len()) * ENTRY_BYTES);
            self.values.shrink_to_fit();
            self.residues.shrink_to_fit();
            self.origins.shrink_to_fit();
        }
        ValueTable {
            filter: Filter::new(self.residues.iter().map(|&residue| self.field.key(residue))),
            zero: self.residues.iter().position(|&residue| residue == 0),
            inverses: OnceLock::new(),
            ascending: OnceLock::new(),
            entries: self,
        }
    }
}

/// Different values. Only zero has the residue 0, so any other value may divide.
pub(super) struct ValueTable {
    entries: Entries,
    pub(super) filter: Filter,
    /// The index of zero.
    pub(super) zero: Option<usize>,
    inverses: OnceLock<List<u32>>,
    ascending: OnceLock<Vec<u32>>,
}

impl ValueTable {
    pub(super) fn len(&self) -> usize {
        self.entries.values.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.entries.memory.bytes()
    }

    pub(super) fn values(&self) -> &[Unreduced] {
        &self.entries.values
    }

    pub(super) fn residues(&self) -> &[u32] {
        &self.entries.residues
    }

    pub(super) fn origins(&self) -> &[Origins] {
        &self.entries.origins
    }

    #[inline]
    pub(super) fn inverses(&self) -> &[u32] {
        self.inverses.get_or_init(|| self.entries.field.invert_all(self.residues()))
    }

    #[inline]
    pub(super) fn operands(&self) -> impl Iterator<Item = Operand<'_>> + Clone {
        let residues = self.residues().iter().zip(self.inverses());
        self.values().iter().zip(residues).map(|(value, (&residue, &inverse))| Operand {
            value,
            residue,
            inverse,
        })
    }

    /// The indices of the values, from the lowest value up.
    pub(super) fn ascending(&self) -> &[u32] {
        self.ascending.get_or_init(|| {
            let mut order: Vec<u32> = (0..self.len() as u32).collect();
            order.sort_unstable_by_key(|&index| &self.values()[index as usize]);
            order
        })
    }

    /// The index of some value other than zero.
    pub(super) fn non_zero(&self) -> Option<usize> {
        (0..self.len()).find(|&index| Some(index) != self.zero)
    }

    /// False for nearly every residue that no value has, and for no other.
    #[inline(always)]
    pub(super) fn may_hold(&self, residue: u32) -> bool {
        self.filter.may_hold(self.entries.field.key(residue))
    }

    #[inline]
    pub(super) fn index_of(&self, value: &Unreduced, residue: u32) -> Option<usize> {
        self.with_key(self.entries.field.key(residue)).find(|&index| self.values()[index] == *value)
    }

    /// The indices of the values whose key this is.
    #[inline]
    pub(super) fn with_key(&self, key: u32) -> impl Iterator<Item = usize> {
        let entries = &self.entries;
        (entries.home(key)..)
            .map_while(|slot| (entries.slots[slot & (entries.slots.len() - 1)] as usize).checked_sub(1))
            .filter(move |&index| entries.field.key(entries.residues[index]) == key)
    }
}
