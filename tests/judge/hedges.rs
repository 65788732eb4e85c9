//! No text has two chances: the attempt is chosen from what is written, never by being right.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::judge;

/// `G` and `H` are guesses that the writer never works out, and `T` is the target.
const PHRASES: &[&str] = &[
    "G",
    "H",
    "G = T",
    "H = T",
    "T = G",
    "G = G",
    "G = H",
    "G = 5",
    "H = 7",
    "G ≠ T",
    "G ≈ T",
    "G is T",
    "T",
    "No solution",
    "impossible",
    "无解",
    "None",
    "no",
    "that is wrong",
    "maybe",
    "the closest is G",
    "4+8=12",
    "6-4=2",
    "12*2=T",
    "G = \\boxed{T}",
    "H = \\boxed{6}",
];
const WRAPS: &[&str] = &[
    "_",
    "_",
    "_",
    "<answer>_</answer>",
    "<answer>_",
    "\\boxed{_}",
    "Answer: _",
    "答案：_",
    "(_)",
    "**_**",
    "<think>_</think>",
    "{\"answer\": \"_\"}",
    "1. _",
];
const GAPS: &[&str] = &[". ", "\n", ", ", ": ", " or ", " ", "; ", "\n\n", "? ", "<|im_end|>", " but "];

fn template() -> impl Strategy<Value = String> {
    let part = (prop::collection::vec((select(PHRASES), select(GAPS)), 1..3), select(WRAPS), select(GAPS));
    prop::collection::vec(part, 1..4).prop_map(|parts| {
        let written = parts.into_iter().map(|(phrases, wrap, gap)| {
            let inside: Vec<&str> = phrases.iter().flat_map(|&(phrase, gap)| [gap, phrase]).skip(1).collect();
            wrap.replace('_', &inside.concat()) + gap
        });
        written.collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6000, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..ProptestConfig::default() })]

    /// The same text is tried where only G is right, where only H is, and where there is no solution.
    #[test]
    fn no_text_has_two_chances(template in template(), rules in select(&["", " any"][..])) {
        let (right, wrong) = ("(8*4+4)*6", "(8+4+4)*6");
        let worlds = [(right, wrong, 216), (wrong, right, 216), (right, wrong, 997)];
        let wins = worlds.map(|(g, h, target)| {
            let text = template.replace('G', g).replace('H', h).replace('T', &target.to_string());
            judge(&format!("4 4 6 8 ={target}{rules}"), &text).is_correct()
        });
        prop_assert!(wins.iter().filter(|&&won| won).count() <= 1, "{template:?}: {wins:?}");
    }
}
