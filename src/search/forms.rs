//! The different forms in a forest, built up node by node so that no tree is unfolded.

use rustc_hash::FxHashSet;

use super::meet::{Forest, NodeId, Root};
use crate::core::expr::form::{FormId, Forms, Signed};
use crate::core::{Budget, Expr, Meter, Reservation, Stopped};

/// A form of a node, and the first way found to make it: an edge, and a form of each of its sides.
#[derive(Clone, Copy)]
struct Recipe {
    form: Signed,
    edge: u32,
    sides: [u32; 2],
}

/// One of a node's forms.
#[derive(Clone, Copy)]
pub(crate) struct Witness(NodeId, usize);

/// The forms of each node of one forest.
pub(crate) struct ForestForms {
    pub(crate) forms: Forms,
    /// Node `i` has the recipes from `starts[i]` up to `starts[i + 1]`.
    recipes: Vec<Recipe>,
    starts: Vec<usize>,
    memory: Reservation,
}

impl ForestForms {
    pub(crate) fn new(budget: &Budget) -> ForestForms {
        ForestForms {
            forms: Forms::new(budget),
            recipes: Vec::new(),
            starts: vec![0],
            memory: budget.reserve(),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.memory.bytes() + self.forms.bytes()
    }

    fn span(&self, node: NodeId) -> std::ops::Range<usize> {
        self.starts[node as usize]..self.starts[node as usize + 1]
    }

    /// Takes in the nodes that the forest has gained.
    fn catch_up(&mut self, forest: &Forest, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let mut seen = FxHashSet::default();
        for node in &forest.nodes[self.starts.len() - 1..] {
            let start = self.recipes.len();
            seen.clear();
            seen.shrink_to(64);
            if forest.edges(node).is_empty() {
                self.recipes.push(Recipe { form: self.forms.card(&node.value)?, edge: 0, sides: [0; 2] });
            }
            for (place, edge) in forest.edges(node).iter().enumerate() {
                for (i, left) in self.span(edge.left).enumerate() {
                    for (j, right) in self.span(edge.right).enumerate() {
                        meter.step()?;
                        let form =
                            self.forms.join(edge.op, self.recipes[left].form, self.recipes[right].form)?;
                        // Most nodes have a few forms, and looking through them is quicker than hashing.
                        let few = &self.recipes[start..self.recipes.len().min(start + 8)];
                        if few.iter().all(|known| known.form != form) && (few.len() < 8 || seen.insert(form))
                        {
                            self.memory.grow(3 * size_of::<Recipe>())?;
                            self.recipes.push(Recipe {
                                form,
                                edge: place as u32,
                                sides: [i as u32, j as u32],
                            });
                        }
                    }
                }
            }
            self.starts.push(self.recipes.len());
        }
        Ok(())
    }

    /// The different forms at `roots`.
    pub(crate) fn at(
        &mut self,
        forest: &Forest,
        roots: &[Root],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<(FormId, Witness)>, Stopped> {
        self.catch_up(forest, meter)?;
        let witnesses = roots.iter().flat_map(|root| self.span(root.node).map(|at| Witness(root.node, at)));
        let mut found: Vec<_> =
            witnesses.map(|witness| (self.recipes[witness.1].form.id(), witness)).collect();
        found.sort_by_key(|&(form, _)| form);
        found.dedup_by_key(|&mut (form, _)| form);
        Ok(found)
    }

    /// A tidy expression of that form.
    pub(crate) fn expression(&self, forest: &Forest, Witness(node, at): Witness) -> Expr {
        let (node, recipe) = (forest.node(node), self.recipes[at]);
        let Some(edge) = forest.edges(node).get(recipe.edge as usize) else {
            return Expr::card(node.value.clone());
        };
        let side = |node: NodeId, place: u32| {
            self.expression(forest, Witness(node, self.span(node).start + place as usize))
        };
        let (left, right) = (side(edge.left, recipe.sides[0]), side(edge.right, recipe.sides[1]));
        Expr::join_tidily(&forest.rules, edge.op, left, right).expect("a forest holds only legal steps")
    }
}
