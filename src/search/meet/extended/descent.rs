//! Solutions from the target down, one for each form. This lists them under any operators, and it can keep
//! to expressions without brackets, which a table of values cannot.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::steps::{Move, Operands};
use super::store::ExtendedEngine;
use crate::core::expr::form::{Forms, Signed};
use crate::core::{Binding, Budget, Expr, Fixity, Meter, Number, Op, Reservation, Stopped};
use crate::search::STEP_BYTES;
use crate::search::meet::leaves::{Choices, Leaf, Leaves, Split, splits};

/// Where an expression must stand without brackets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Slot {
    /// The operator that takes it, and whether it stands before the sign. `None` takes anything.
    beside: Option<(Op, bool)>,
    /// Whether an operator's sign comes just before it, so that it may not start with a minus.
    follows_sign: bool,
}

impl Slot {
    fn takes(self, binding: Binding) -> bool {
        self.beside.is_none_or(|(op, is_before)| !binding.needs_brackets(op, is_before))
    }

    /// A card may stand for earlier steps.
    fn takes_leaf(self, leaf: &Expr) -> bool {
        self.beside.is_none_or(|(op, is_before)| !leaf.needs_brackets_in_full(op, is_before))
            && !(self.follows_sign && leaf.opens_with_sign())
    }
}

/// Some cards that are to make a value.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Goal {
    cards: Leaves,
    value: Number,
    slot: Slot,
    /// Whether the last step may be one on a single number.
    may_be_unary: bool,
}

/// The expression of least effort for each form.
type Found = IndexMap<Signed, Expr, FxBuildHasher>;

pub(crate) struct Descent<'a> {
    engine: &'a ExtendedEngine,
    has_brackets: bool,
    /// A goal stops at this many forms.
    enough: usize,
    /// Whether some goal did, and so may lack others.
    pub(crate) is_cut_short: bool,
    forms: Forms,
    met: FxHashMap<Goal, Rc<Found>>,
    none: Rc<Found>,
    meter: Meter<'a>,
    memory: Reservation,
}

impl<'a> Descent<'a> {
    pub(crate) fn new(
        engine: &'a ExtendedEngine,
        has_brackets: bool,
        enough: usize,
        budget: &'a Budget,
    ) -> Descent<'a> {
        let (forms, meter, memory) = (Forms::new(budget), budget.meter(), budget.reserve());
        Descent {
            engine,
            has_brackets,
            enough,
            is_cut_short: false,
            forms,
            met: FxHashMap::default(),
            none: Rc::default(),
            meter,
            memory,
        }
    }

    /// The solutions for `target`, the fewest cards first.
    pub(crate) fn solutions(&mut self, target: &Number) -> Result<Vec<Expr>, Stopped> {
        let mut solutions = Vec::new();
        for (cards, _) in Choices::usable(&self.engine.hand, &self.engine.steps.rules) {
            if self.has_enough(solutions.len()) {
                break;
            }
            solutions.extend(self.reach(&cards, target, Slot::default(), true)?.values().cloned());
        }
        Ok(solutions)
    }

    fn has_enough(&mut self, count: usize) -> bool {
        self.is_cut_short |= count >= self.enough;
        count >= self.enough
    }

    /// False if `cards` are few enough for a table, and it lacks `value`.
    fn may_make(&mut self, cards: &[Leaf], value: &Number) -> Result<bool, Stopped> {
        let count = self.engine.hand.len();
        let is_tabled = cards.len() <= count.div_ceil(2).min(5).max(self.engine.tabled);
        self.meter.step()?;
        Ok(!is_tabled || self.engine.made(cards, &mut self.meter)?.place_of(value).is_some())
    }

    fn reach(
        &mut self,
        cards: &[Leaf],
        value: &Number,
        slot: Slot,
        may_be_unary: bool,
    ) -> Result<Rc<Found>, Stopped> {
        if !self.may_make(cards, value)? {
            return Ok(self.none.clone());
        }
        let goal = Goal { cards: Leaves::from_slice(cards), value: value.clone(), slot, may_be_unary };
        if let Some(found) = self.met.get(&goal) {
            return Ok(found.clone());
        }
        let mut found = Found::default();
        if may_be_unary {
            self.add_unary_runs(&goal, &mut vec![value.clone()], &mut Vec::new(), &mut found)?;
        } else {
            self.add_leaves(&goal, &mut found)?;
            for split in splits(cards, self.engine.steps.rules.keep_order)
                .take_while(|_| self.engine.steps.allows(value))
            {
                if self.has_enough(found.len()) {
                    break;
                }
                self.add_steps(&goal, &split, &mut found)?;
            }
        }
        self.memory.grow(3 * size_of::<(Goal, Rc<Found>)>() + value.heap_bytes())?;
        let found = if found.is_empty() { self.none.clone() } else { Rc::new(found) };
        self.met.insert(goal, found.clone());
        Ok(found)
    }

    fn keep(&mut self, found: &mut Found, form: Signed, expr: Expr) -> Result<(), Stopped> {
        self.meter.step()?;
        self.memory.grow(if found.contains_key(&form) { 0 } else { 2 * STEP_BYTES })?;
        let known = found.entry(form).or_insert_with(|| expr.clone());
        if expr.hurdles() < known.hurdles() {
            *known = expr;
        }
        Ok(())
    }

    /// Where the side of `op` stands that is before its sign, or else after it, if the whole stands at `whole`.
    fn slot(&self, op: Op, is_before: bool, whole: Slot) -> Slot {
        let slot = Slot { beside: Some((op, is_before)), follows_sign: whole.follows_sign || !is_before };
        if self.has_brackets { Slot::default() } else { slot }
    }

    /// Adds what ends in the run of `ops` on one number, the outermost first, and in any longer run.
    /// `values` are the results of those and then their operand, and none comes twice.
    fn add_unary_runs(
        &mut self,
        goal: &Goal,
        values: &mut Vec<Number>,
        ops: &mut Vec<(Op, Slot)>,
        found: &mut Found,
    ) -> Result<(), Stopped> {
        let (steps, operand) = (&self.engine.steps, values[values.len() - 1].clone());
        let slot = ops.last().map_or(goal.slot, |&(_, slot)| slot);
        for (&form, expr) in self.reach(&goal.cards, &operand, slot, false)?.iter() {
            let (mut form, mut expr) = (form, expr.clone());
            for &(op, _) in ops.iter().rev() {
                expr = steps.apply(op, &expr);
                form = self.forms.of_step(&expr, &[form])?;
            }
            self.keep(found, form, expr)?;
        }
        let mut further = Vec::new();
        if steps.allows(&operand) {
            steps.preimages(&operand, |op, value| further.push((op, value)));
        }
        for (op, value) in further {
            let binding = op.row().binding;
            let fits = slot.takes(binding) && !(slot.follows_sign && binding == Binding::Sign);
            if fits && !values.contains(&value) && !self.has_enough(found.len()) {
                values.push(value);
                ops.push((op, self.slot(op, op.row().fixity == Fixity::Postfix, slot)));
                self.add_unary_runs(goal, values, ops, found)?;
                values.pop();
                ops.pop();
            }
        }
        Ok(())
    }

    fn add_leaves(&mut self, goal: &Goal, found: &mut Found) -> Result<(), Stopped> {
        let written = self.engine.written(&goal.cards, &mut self.meter)?;
        if written.place_of(&goal.value).is_some() {
            let card = goal
                .cards
                .iter()
                .filter(|_| goal.cards.len() == 1)
                .map(|&leaf| self.engine.cards[usize::from(leaf)].clone());
            let leaves: Vec<Expr> = card
                .chain(written.numerals.iter().cloned().map(Expr::digits))
                .filter(|leaf| *leaf.value() == goal.value && goal.slot.takes_leaf(leaf))
                .collect();
            self.meter.spend(written.numerals.len() * Meter::STEP)?;
            for leaf in leaves {
                let form = self.forms.of(&leaf)?;
                self.keep(found, form, leaf)?;
            }
        }
        Ok(())
    }

    /// For each value of the smaller side, asks the larger for the values that give the goal.
    fn add_steps(&mut self, goal: &Goal, split: &Split, found: &mut Found) -> Result<(), Stopped> {
        let (engine, mut moves) =
            (self.engine, Vec::from_iter(self.engine.steps.moves(split.small_first.map(|first| !first))));
        if !self.has_brackets && split.small_first.is_none() {
            // Without brackets `a + b` and `b + a` differ in what each side may be.
            moves.extend(moves.clone().into_iter().filter(|step| step.op.commutes()).map(Move::turned));
        }
        moves.retain(|step| goal.slot.takes(step.op.row().binding));
        let pieces = engine.made(&split.small, &mut self.meter)?;
        for (step, (_, piece, _)) in
            moves.into_iter().flat_map(|step| pieces.iter().map(move |piece| (step, piece)))
        {
            self.meter.step()?;
            match engine.steps.backward(step, &goal.value, piece) {
                _ if self.has_enough(found.len()) => break,
                Operands::These(values) => values
                    .iter()
                    .try_for_each(|value| self.add_step(goal, split, step, [value, piece], found))?,
                Operands::Any(wish) => {
                    let all = engine.made(&split.large, &mut self.meter)?;
                    let mut admitted = all.iter().filter(|(_, value, _)| wish.admits(value));
                    admitted.try_for_each(|(_, value, _)| {
                        self.add_step(goal, split, step, [value, piece], found)
                    })?;
                }
            }
        }
        Ok(())
    }

    fn add_step(
        &mut self,
        goal: &Goal,
        split: &Split,
        step: Move,
        [a, b]: [&Number; 2],
        found: &mut Found,
    ) -> Result<(), Stopped> {
        if self.has_enough(found.len()) || !self.may_make(&split.large, a)? {
            return Ok(());
        }
        let smalls = self.reach(&split.small, b, self.slot(step.op, step.swapped, goal.slot), true)?;
        if smalls.is_empty() {
            return Ok(());
        }
        let larges = self.reach(&split.large, a, self.slot(step.op, !step.swapped, goal.slot), true)?;
        for (a, b) in larges.iter().flat_map(|a| smalls.iter().map(move |b| (a, b))) {
            if self.has_enough(found.len()) {
                break;
            }
            let (expr, (left, right)) = (self.engine.steps.join(step, a.1, b.1), step.arrange(*a.0, *b.0));
            let form = self.forms.of_step(&expr, &[left, right])?;
            self.keep(found, form, expr)?;
        }
        Ok(())
    }
}
