//! One meeting: a step on a value of each of two groups gives one that the rest needs.

use super::steps::{Move, Operands, Steps};
use super::table::{Effort, Rows, Ways, weight};
use crate::core::sort::Sort;
use crate::core::{Chain, Meter, Number, Op, Stopped};
use crate::search::meet::field::Field;
use crate::search::meet::kernel::{Combine, sift};

/// The roles of the three tables: the result, and the two sides of the step.
pub(super) const RESULT: usize = 0;
pub(super) const A: usize = 1;
pub(super) const B: usize = 2;

/// A true equation: a place in each table, and the step.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub(super) places: [u32; 3],
    pub(super) step: Move,
}

pub(super) struct Meeting<'a> {
    pub(super) steps: &'a Steps,
    pub(super) tables: [&'a Ways; 3],
    /// Whether `A` stands before `B`, where the order is fixed.
    pub(super) a_first: Option<bool>,
    /// Only an equation of less effort than this counts. Each hit lowers it, to 0 if any will do.
    pub(super) bound: Effort,
    pub(super) any_will_do: bool,
    pub(super) hit: Option<Hit>,
}

/// The only values that a step gives, or has on one side, when it leaves its other side open.
pub(super) fn landmarks(ways: &Ways) -> impl Iterator<Item = u32> + Clone {
    [0, 1, -1].into_iter().filter_map(|value| ways.place_of(&value.into()))
}

impl Meeting<'_> {
    /// Looks for the easiest equation.
    pub(super) fn search(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        if self.tables.iter().all(|ways| ways.len() > 0) {
            for chain in [Chain::Sum, Chain::Product] {
                self.search_chain(chain, meter)?;
            }
            self.search_open_sides(meter)?;
            for step in self.steps.moves(self.a_first).filter(|step| step.op == Op::Pow) {
                self.search_powers(step, meter)?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, places: [u32; 3], step: Move) {
        let efforts = self.tables.iter().zip(places).map(|(ways, place)| ways.effort(place));
        let effort = efforts.sum::<Effort>() + weight(step.op.row().effort);
        if effort < self.bound {
            (self.bound, self.hit) = (if self.any_will_do { 0 } else { effort }, Some(Hit { places, step }));
        }
    }

    /// The values of the side `role` that complete an equation with the others at `places`.
    fn operands(&self, role: usize, places: [u32; 3], step: Move) -> Operands {
        let (other, step) = if role == A { (B, step) } else { (A, step.turned()) };
        self.steps.backward(
            step,
            self.tables[RESULT].value(places[RESULT]),
            self.tables[other].value(places[other]),
        )
    }

    /// Works out exactly what the table of `role` must hold, given the others at `places`.
    fn complete(&mut self, role: usize, mut places: [u32; 3], chain: Chain) {
        for step in self.steps.moves(self.a_first).filter(|step| step.op.chain() == Some(chain)) {
            let wanted = match role {
                RESULT => {
                    self.steps.forward(step, self.tables[A].value(places[A]), self.tables[B].value(places[B]))
                }
                _ => match self.operands(role, places, step) {
                    Operands::These(mut values) => values.pop(),
                    Operands::Any(_) => None,
                },
            };
            if let Some(place) = wanted.and_then(|value| self.tables[role].place_of(&value)) {
                places[role] = place;
                self.offer(places, step);
            }
        }
    }

    /// Combines the residues of the two smaller tables, and probes the largest.
    fn search_chain(&mut self, chain: Chain, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        if !self.steps.rules.ops.iter().any(|op| op.chain() == Some(chain)) {
            return Ok(());
        }
        let (tables, mut roles) = (self.tables, [RESULT, A, B]);
        roles.order_by_key(|&role| tables[role].len());
        let [short, long, probed]: [&Rows; 3] = [
            tables[roles[0]].rows(meter.budget())?,
            tables[roles[1]].rows(meter.budget())?,
            tables[roles[2]].rows(meter.budget())?,
        ];
        let complete = |meeting: &mut Self, first: u32, second: u32| {
            let mut places = [0; 3];
            (places[roles[0]], places[roles[1]]) = (first, second);
            meeting.complete(roles[2], places, chain);
        };
        let passes: &[(Combine, &[u32], &[u32])] = match chain {
            Chain::Sum => &[
                (Combine::Add, &short.residues, &long.residues),
                (Combine::Sub, &short.residues, &long.residues),
            ],
            Chain::Product => &[
                (Combine::Mul, &short.residues, &long.residues),
                (Combine::Mul, &short.residues, &long.inverses),
                (Combine::Mul, &short.inverses, &long.residues),
            ],
        };
        for (i, &effort) in short.efforts.iter().enumerate() {
            let count = long.efforts.partition_point(|&other| effort + other < self.bound);
            meter.spend(passes.len() * (count + 8))?;
            for &(combine, few, row) in passes.iter().filter(|_| count > 0) {
                sift(Field::FIRST, combine, &few[i..=i], &row[..count], &probed.filter, &mut |_, j, key| {
                    // A product of zero leaves a side open, which is tried apart.
                    let least = probed.keys.get(&key).filter(|_| key != 0 || chain == Chain::Sum);
                    if least.is_some_and(|least| effort + long.efforts[j] + least < self.bound) {
                        complete(self, short.places[i], long.places[j]);
                    }
                    self.bound == 0
                });
            }
        }
        for &first in &short.unlucky {
            meter.spend(long.places.len() * Meter::STEP)?;
            long.places.iter().for_each(|&second| complete(self, first, second));
        }
        for &second in &long.unlucky {
            meter.spend(short.places.len() * Meter::STEP)?;
            short.places.iter().for_each(|&first| complete(self, first, second));
        }
        Ok(())
    }

    /// Equations such as `0 × a = 0` and `1^a = 1`, where many values would do.
    fn search_open_sides(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let tables = self.tables;
        for (open, other) in [(A, B), (B, A)] {
            for (result, piece) in landmarks(tables[RESULT])
                .flat_map(|result| landmarks(tables[other]).map(move |piece| (result, piece)))
            {
                let mut places = [result, piece, piece];
                for step in self.steps.moves(self.a_first) {
                    if let Operands::Any(wish) = self.operands(open, places, step)
                        && let Some(place) = tables[open].easiest(wish, meter.budget())?
                    {
                        places[open] = place;
                        self.offer(places, step);
                    }
                }
            }
        }
        Ok(())
    }

    /// A power and its base are both powers of one root, of which few are within the digit limit.
    /// So each value of the smaller of those two tables asks the others for its few relatives.
    fn search_powers(&mut self, step: Move, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let (tables, (base, exponent)) = (self.tables, step.arrange(A, B));
        let (known, sought) =
            if tables[base].len() < tables[RESULT].len() { (base, RESULT) } else { (RESULT, base) };
        let mut places = [0; 3];
        for (place, value, effort) in tables[known].iter() {
            let is_worth_trying = effort + weight(step.op.row().effort) < self.bound;
            let Some((root, times)) = is_worth_trying.then(|| value.as_power()).flatten() else { continue };
            places[known] = place;
            let relatives = std::iter::successors(Some(root.clone()), |power| {
                power.bounded(&root, true, false, self.steps.widest)
            });
            for (count, relative) in (1i64..).zip(relatives) {
                meter.step()?;
                for count in [count, -count] {
                    let (over, under) = if known == base { (count, times) } else { (times, count) };
                    let Some(at) = Number::from(over)
                        .bounded(&under.into(), true, true, self.steps.widest)
                        .and_then(|ratio| tables[exponent].place_of(&ratio))
                    else {
                        continue;
                    };
                    places[exponent] = at;
                    let size =
                        if count > 0 { Some(relative.clone()) } else { Number::ONE.checked_div(&relative) };
                    for at in size
                        .iter()
                        .flat_map(|size| [size.clone(), -size])
                        .filter_map(|value| tables[sought].place_of(&value))
                    {
                        places[sought] = at;
                        let [result, a, b] = [RESULT, A, B].map(|role| tables[role].value(places[role]));
                        if self.steps.forward(step, a, b).as_ref() == Some(result) {
                            self.offer(places, step);
                        }
                    }
                }
            }
        }
        Ok(())
    }
}
