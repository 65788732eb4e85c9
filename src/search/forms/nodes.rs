//! The forms of each node, in classes.
//!
//! To the chain that takes it as a part, every product that a node makes is as good as another. So they are lumped
//! into one atom, and so are its sums. A chain of atoms then stands for as many forms as the product of their counts.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::chain::{AtomId, Chain, MOST_ATOMS};
use crate::core::parallel::lock;
use crate::core::{Expr, Meter, Number, Reservation, Stopped};
use crate::search::meet::{Edge, Forest, Leaves, Memo, NodeId};

/// Some forms of a node, as the parts that they bring to a chain. No form is in two classes for the same kind of chain.
pub(super) struct Class {
    pub(super) chain: Chain,
    /// How many forms, or `u64::MAX` if there are no fewer.
    pub(super) count: u64,
    pub(super) source: Source,
}

/// The first way found to make a class.
pub(super) enum Source {
    /// A card, or the target.
    Leaf,
    /// An edge, and the place of a class of its base and of its piece.
    Step(Edge, [u32; 2]),
    /// One atom for these classes of the same node, with its forms once they have been written out.
    Atom(Range<u32>, OnceLock<Box<[Expr]>>),
}

/// The hands that a forest serves.
pub(crate) enum Hands {
    /// This one, and whether it has more targets than one.
    One(Leaves, bool),
    /// Any of this size, each with one target.
    OfSize(usize),
}

/// What one thread keeps from job to job.
pub(super) struct Worker {
    pub(super) memory: Reservation,
    seen: FxHashSet<Chain>,
}

impl Worker {
    pub(super) fn new(memory: Reservation) -> Worker {
        Worker { memory, seen: FxHashSet::default() }
    }

    /// Keeps the first of each of `classes` that have the same `key`, and gives back the others.
    fn take_repeats(&mut self, classes: &mut Vec<Class>, key: fn(Chain) -> Chain) -> Vec<Class> {
        if classes.len() < 2 {
            return Vec::new();
        }
        self.seen.clear();
        self.seen.shrink_to(2 * classes.len().max(32));
        classes.extract_if(.., |class| !self.seen.insert(key(class.chain.clone()))).collect()
    }
}

/// The atoms that several nodes may share.
#[derive(Default)]
struct Named {
    chains: FxHashMap<Chain, AtomId>,
    /// By absolute value, since a sign is no part of a form.
    targets: FxHashMap<Number, AtomId>,
}

/// The classes of each node of one forest: those for a sum, and then those for a product.
pub(super) struct NodeForms {
    hands: Hands,
    pub(super) classes: Memo<Box<[Class]>>,
    /// Ids depend on the threads. They tell atoms apart, and never decide an order.
    next_atom: AtomicU32,
    named: Mutex<Named>,
}

/// The places of the classes for a sum, or for a product.
#[inline]
pub(super) fn places(classes: &[Class], product: bool) -> Range<usize> {
    let sums = classes.partition_point(|class| !class.chain.is_product());
    if product { sums..classes.len() } else { 0..sums }
}

/// Whether the step of `edge` turns its base over, and its piece. A context undoes the step.
#[inline]
pub(super) fn turns(edge: &Edge, is_context: bool) -> [bool; 2] {
    let reverses = edge.swapped && !edge.op.commutes();
    [reverses, !reverses && edge.op.commutes() == is_context]
}

impl NodeForms {
    pub(super) fn new(hands: Hands) -> NodeForms {
        NodeForms { hands, classes: Memo::default(), next_atom: AtomicU32::new(0), named: Mutex::default() }
    }

    /// The classes of a node that has been worked out.
    #[inline]
    pub(super) fn known(&self, node: NodeId) -> &[Class] {
        self.classes.get(node).expect("a node is worked out before a class names it")
    }

    #[inline]
    pub(super) fn of(
        &self,
        forest: &Forest,
        node: NodeId,
        worker: &mut Worker,
        meter: &mut Meter<'_>,
    ) -> Result<&[Class], Stopped> {
        match self.classes.get(node) {
            Some(classes) => Ok(classes),
            None => self.work_out(forest, node, worker, meter),
        }
    }

    fn new_atom(&self) -> Result<AtomId, Stopped> {
        Some(self.next_atom.fetch_add(1, Ordering::Relaxed))
            .filter(|&id| id < MOST_ATOMS)
            .ok_or(Stopped::Memory)
    }

    /// Whether no other node has forms of this one, and no chain can hold it twice.
    fn may_lump(&self, forest: &Forest, node: NodeId) -> bool {
        let (leaves, keep_order, is_context) =
            (forest.leaves(node), forest.rules.keep_order, forest.is_context(node));
        let may_recur = match &self.hands {
            Hands::One(_, true) if is_context => true,
            Hands::One(hand, _) if keep_order => (1..hand.len()).any(|at| hand[..at].contains(&hand[at])),
            Hands::One(hand, _) => leaves
                .chunk_by(PartialEq::eq)
                .all(|run| hand.iter().filter(|&&card| card == run[0]).count() >= 2 * run.len()),
            Hands::OfSize(size) => keep_order || !is_context && 2 * leaves.len() <= *size,
        };
        !may_recur && !forest.has_opposite(node)
    }

    /// Each different chain that ends in one of the node's edges: the sums, and the products.
    fn chains(
        &self,
        forest: &Forest,
        node: NodeId,
        worker: &mut Worker,
        meter: &mut Meter<'_>,
    ) -> Result<[Vec<Class>; 2], Stopped> {
        let mut chains = [Vec::new(), Vec::new()];
        for edge in forest.edges(node, meter)? {
            let (bases, pieces) =
                (self.of(forest, edge.base, worker, meter)?, self.of(forest, edge.piece, worker, meter)?);
            let (product, turns) = (edge.op.is_product(), turns(&edge, forest.is_context(node)));
            for i in places(bases, product) {
                for j in places(pieces, product) {
                    meter.step()?;
                    let chain = Chain::merged(&[(&bases[i].chain, turns[0]), (&pieces[j].chain, turns[1])]);
                    worker.memory.grow(size_of::<Class>() + chain.heap_bytes())?;
                    let count = bases[i].count.saturating_mul(pieces[j].count);
                    let source = Source::Step(edge, [i as u32, j as u32]);
                    chains[usize::from(product)].push(Class { chain, count, source });
                }
            }
        }
        for chains in &mut chains {
            let repeats = worker.take_repeats(chains, |chain| chain);
            worker.memory.release(size_of_val(&repeats[..]));
        }
        Ok(chains)
    }

    /// The atoms that `chains` make for a chain of the other kind, but for the places of their sources.
    fn atoms(
        &self,
        chains: &[Class],
        lumps: bool,
        worker: &mut Worker,
    ) -> Result<Vec<(AtomId, Range<usize>)>, Stopped> {
        if lumps && !chains.is_empty() {
            return Ok(vec![(self.new_atom()?, 0..chains.len())]);
        }
        let mut atoms = Vec::new();
        for (place, Class { chain, .. }) in chains.iter().enumerate() {
            let name = if chain.is_product() { chain.clone() } else { chain.clone().undirected() };
            worker.memory.grow(2 * size_of::<(Chain, AtomId)>() + name.heap_bytes())?;
            let unused = self.new_atom()?;
            atoms.push((*lock(&self.named).chains.entry(name).or_insert(unused), place..place + 1));
        }
        Ok(atoms)
    }

    fn work_out(
        &self,
        forest: &Forest,
        node: NodeId,
        worker: &mut Worker,
        meter: &mut Meter<'_>,
    ) -> Result<&[Class], Stopped> {
        let (value, mut classes) = (forest.value(node), Vec::new());
        let class = |atom, product, count, source| Class {
            chain: Chain::of(atom, product, value.sign()),
            count,
            source,
        };
        if forest.leaves(node).len() == 1 {
            let mut atom = self.new_atom()?;
            if forest.is_context(node) {
                atom = *lock(&self.named).targets.entry(value.abs().reduce()).or_insert(atom);
            }
            classes.extend([false, true].map(|product| class(atom, product, 1, Source::Leaf)));
        } else {
            let ([mut sums, products], lumps) =
                (self.chains(forest, node, worker, meter)?, self.may_lump(forest, node));
            // A sum of zero joins a longer sum either way round, but as a factor it has no direction.
            let reversed =
                if value.is_zero() { worker.take_repeats(&mut sums, Chain::undirected) } else { Vec::new() };
            let (factors, terms) = (self.atoms(&sums, lumps, worker)?, self.atoms(&products, lumps, worker)?);
            let first_product = sums.len() + reversed.len() + terms.len();
            let atom = |(atom, places): (AtomId, Range<usize>), chains: &[Class], start: usize, product| {
                let count =
                    chains[places.clone()].iter().map(|class| class.count).fold(0, u64::saturating_add);
                let places = (start + places.start) as u32..(start + places.end) as u32;
                class(atom, product, count, Source::Atom(places, OnceLock::new()))
            };
            worker.memory.grow((1 + factors.len() + terms.len()) * size_of::<Class>())?;
            classes.reserve_exact(first_product + products.len() + factors.len());
            let factors: Vec<Class> =
                factors.into_iter().map(|factor| atom(factor, &sums, 0, true)).collect();
            classes.extend(sums.into_iter().chain(reversed));
            classes.extend(terms.into_iter().map(|term| atom(term, &products, first_product, false)));
            classes.extend(products.into_iter().chain(factors));
        }
        Ok(self.classes.insert(forest, node, classes.into(), &mut worker.memory)?)
    }
}
