//! Shows that checking is linear: the time for a byte of degenerate text does not grow with its size.

mod texts;

use std::hint::black_box;
use std::time::Instant;

use make24::judge::{MAX_ANSWER_BYTES, Verdict, check};
use make24::{Budget, Puzzle, Rules};

/// The nanoseconds of one check, in the quickest of several rounds.
fn time(text: &str, verdict: Verdict) -> f64 {
    let puzzle = Puzzle::new([4, 4, 6, 8], 24, Rules::default()).expect("four cards are a hand");
    let (budget, repeats) = (Budget::default(), ((1 << 12) / text.len()).max(1));
    let round = |_| {
        let start = Instant::now();
        for _ in 0..repeats {
            assert_eq!(check(&puzzle, black_box(text), &budget).verdict(), verdict);
        }
        start.elapsed().as_secs_f64() * 1e9 / repeats as f64
    };
    (0..3).map(round).fold(f64::INFINITY, f64::min)
}

fn main() {
    for text in ["(4+8)*(6-4)", "<answer>(4 + 8) * (6 - 4) = 24</answer>", "4+8=12, 6-4=2, 12*2=24"] {
        println!("{:6.0} ns  {text}", time(text, Verdict::Correct));
    }
    println!("\n{:18}{:>9}{:>9}{:>9}", "ns a byte", "64 KiB", "256 KiB", "1 MiB");
    for text in texts::TEXTS {
        let sizes = [16, 4, 1].map(|part| MAX_ANSWER_BYTES / part);
        let [small, middle, large] = sizes.map(|size| time(&text.of_size(size), text.verdict) / size as f64);
        println!("{:18}{small:9.1}{middle:9.1}{large:9.1}", text.name);
    }
}
