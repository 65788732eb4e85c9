//! Prints the difficulty features of each hand on standard input, for `scripts/fit_difficulty.py`.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;

use make24::api::feature_rows;
use make24::difficulty::rate;
use make24::{Budget, Number, Puzzle, Rules};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let budget = Budget::default();
    for line in io::stdin().lines() {
        let cards: Vec<Number> = line?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let puzzle = Puzzle::new(cards, 24, Rules::default())?;
        let score = rate(&puzzle, &budget)?.ok_or("a hand has no solution")?.score;
        let rows: Vec<_> = feature_rows(&puzzle, &budget)?.into_iter().map(BTreeMap::from_iter).collect();
        println!("{}", json!({ "score": score, "hand": rows[0], "solutions": rows[1..] }));
    }
    Ok(())
}
