//! A seed keeps its sheets for good: nothing in this snapshot may change. A key may come to show
//! another solution, so only the hands and the targets are kept.

use make24::Lang;
use serde_json::json;

use crate::LAYOUTS;
use crate::reading::judged_sheets;

#[test]
fn seeds_keep_their_sheets() {
    let mut cases = vec![
        json!({}),
        json!({"rules": "krypto", "n": 4, "copies": 2}),
        json!({"rules": "countdown", "n": 4, "copies": 2}),
        json!({"level": "4..5", "intermediates": "fractions", "n": 6}),
        json!({"unsolvable": 0.3, "n": 6, "copies": 3, "seed": u64::MAX}),
        json!({"target": 36, "ops": "+*", "keep_order": true, "n": 4}),
    ];
    cases.extend(
        LAYOUTS
            .map(|(layout, _)| json!({"layout": layout, "rules": "school", "n": 4, "copies": 3, "seed": 7})),
    );
    cases.push(json!({"n": 5, "copies": 2, "extra": 2, "fractions": 1, "unsolvable": 0.2}));
    let mut lines = Vec::new();
    for flags in cases {
        lines.push(flags.to_string());
        for sheet in judged_sheets(&flags, Lang::En) {
            let hands = sheet.iter().map(|question| {
                let mut cards = question.puzzle.cards().to_vec();
                // An equation shows its cards in the order of the solution.
                if flags["layout"] == "operators" {
                    cards.sort();
                }
                let cards: Vec<String> = cards.iter().map(ToString::to_string).collect();
                format!("{} = {}", cards.join(" "), question.puzzle.target())
            });
            lines.push(format!("  {}", hands.collect::<Vec<_>>().join(", ")));
        }
    }
    insta::assert_snapshot!("sheets", lines.join("\n"));
}
