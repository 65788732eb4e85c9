//! Each limit from both sides, on every command, and requests that are absurdly large.

use serde_json::json;

use crate::{Folder, Run, feed, run};

const MIB: usize = 1 << 20;
/// The commands that take a hand. The memory limit keeps a textbook method from trying a large one.
const TAKE_A_HAND: [&str; 6] =
    ["solve", "explain --memory-limit 1MiB", "targets --targets 1..3", "check -a 1+2", "hint", "rate"];

#[track_caller]
fn assert_taken(run: &Run) {
    assert!(run.code != 2 && !run.err.contains("error"), "{}", run.err);
}

#[track_caller]
fn assert_refused(run: &Run, limit: &str) {
    assert!(
        run.code == 2 && run.err.contains(limit) && run.err.len() < 300,
        "{}: {:.400}",
        run.code,
        run.err
    );
}

fn cards(count: usize) -> String {
    (1..=count).map(|card| format!("{card} ")).collect()
}

#[test]
fn sixty_four_cards() {
    for command in TAKE_A_HAND {
        assert_taken(&run(&format!("{command} {}", cards(64))));
        assert_taken(&feed(command, &cards(64)));
        assert_refused(&run(&format!("{command} {}", cards(65))), "limit of 64");
        assert_refused(&feed(command, &cards(65)), "limit of 64");
    }
    for command in ["census", "deal", "play"] {
        assert_eq!(run(&format!("{command} --deck 1..16x4 --size 64")).code, 0, "{command}");
        assert_refused(&run(&format!("{command} --deck 1..13x5 --size 65")), "64 cards");
    }
}

#[test]
fn a_hundred_digits() {
    let (most, over) = ("9".repeat(100), "9".repeat(101));
    for command in TAKE_A_HAND.map(|command| command.replace("--targets 1..3", "")) {
        for place in ["1 2 N", "1 2 -N", "1 2 1/N", "1 2 = N", "1 2 -t N"] {
            assert_taken(&run(&format!("{command} {}", place.replace('N', &most))));
            assert_refused(&run(&format!("{command} {}", place.replace('N', &over))), "100 digits");
        }
        for row in ["1 2 N", "cards,target\n1 2,N", "{\"cards\": [1, N]}"] {
            assert_taken(&feed(&command, &row.replace('N', &most)));
            assert_refused(&feed(&command, &row.replace('N', &over)), "100 digits");
        }
        assert_refused(&run(&format!("{command} 1 1e999999999999")), "100 digits");
    }
    for command in ["census", "deal --unsolvable 1", "play --unsolvable 1"] {
        assert_taken(&run(&format!("{command} --deck 1..3 -t {most}")));
        assert_refused(&run(&format!("{command} -t {over}")), "100 digits");
    }
    assert_eq!(run(&format!("check {most} {most} = 1 -a {most}/{most}")).code, 0);
    assert_eq!(run(&format!("check 1 1 = 1 --json -a {over}/{over}")).row()["verdict"], "too_long");
}

#[test]
fn an_answer_past_a_limit_is_a_verdict() {
    let padded = |bytes: usize| " ".repeat(bytes - 3) + "4*6";
    let nested = |depth: usize| format!("{}4*6{}", "(".repeat(depth), ")".repeat(depth));
    for (answer, verdict) in [
        (padded(MIB), "correct"),
        (padded(MIB + 1), "too_long"),
        (nested(200), "correct"),
        (nested(201), "too_long"),
        (nested(100_000), "too_long"),
    ] {
        for flags in ["", "--trace"] {
            let alone = feed(&format!("check 4 6 --json {flags}"), &answer);
            assert_eq!(
                json!([alone.code, alone.row()["verdict"]]),
                json!([i32::from(verdict != "correct"), verdict])
            );
            let batch = feed(
                &format!("check --json {flags}"),
                &json!({"cards": [4, 6], "answer": answer}).to_string(),
            );
            assert_eq!(json!([batch.code, batch.row()["verdict"]]), json!([0, verdict]));
        }
        let played = feed("play --deck 4x1,6x1 --size 2 --json", &answer).rows();
        assert_eq!(played[1]["event"], if verdict == "correct" { "solved" } else { "refused" });
    }
    assert_eq!(run(&format!("hint 4 6 1 --after {}", nested(200))).code, 0);
    assert_refused(&run(&format!("hint 4 6 1 --after {}", nested(201))), "200");
}

#[test]
fn four_mebibytes_a_line() {
    let line = |bytes: usize| format!("4 6{}\n", " ".repeat(bytes - 3));
    let (most, over) = (line(4 * MIB), line(4 * MIB + 1));
    for command in TAKE_A_HAND.into_iter().chain(["deal --exclude -", "worksheet --exclude -", "play"]) {
        assert_taken(&feed(command, &most));
        assert_refused(&feed(command, &over), "4 MiB");
    }
    let rows = feed("--json", &(over + "4 6")).rows();
    assert_eq!(json!([rows[0]["line"], rows[1]["line"], rows[1]["solvable"]]), json!([1, 2, true]));
}

#[test]
fn absurd_requests_are_refused() {
    for (arguments, limit) in [
        ("targets 1 2 --targets 1..1e30", "64-bit"),
        ("census --targets 1..1e18", "2^53 puzzles"),
        ("census --deck 1..60000 --size 1..64", "2^53 puzzles"),
        ("census --deck 1..1e18", "65,535"),
        ("deal --deck 1..1e30", "--deck"),
        ("deal --size 1e18", "--size"),
        ("deal -n 1e30", "2^64"),
        ("deal -n 1e19 --deck 1..100", "fit"),
        ("3388 --limit 1e30", "2^64"),
        ("3388 --threads 1e30", "2^64"),
        ("explain 3388 --depth 1e30", "2^64"),
        ("worksheet --copies 1e18", "200"),
        ("worksheet -n 1e18", "500"),
    ] {
        assert_refused(&run(arguments), limit);
    }
}

#[test]
fn absurd_bounds_change_nothing() {
    for (command, bound) in [
        ("2 4 6 8 --all", "--limit 1e19 --time-limit 1e99 --memory-limit 1e99"),
        ("explain 1 2 3 --json", "--depth 1e19"),
        ("census --count", "--threads 1e19"),
        ("deal -n 50 --seed 1", "--threads 1e19"),
        ("targets 1 2 3 4 5 --solutions", "--threads 1e19"),
    ] {
        let (plain, bounded) = (run(command), run(&format!("{command} {bound}")));
        assert!(!plain.out.is_empty() && (plain.code, plain.out) == (bounded.code, bounded.out), "{command}");
    }
}

#[test]
fn the_budget_stops_what_is_too_large() {
    let hand = cards(64);
    let endless = [
        format!("{hand} --all"),
        format!("{hand} --method merge"),
        format!("explain {hand} --method merge"),
        format!("targets {hand} --first-missing"),
        format!("{} -t 39916801 --all", cards(11)),
        format!("{} --all --distinct paths", cards(8)),
        "census --deck 1..60000 --size 3".into(),
        "deal --deck 1..9e18 --size 64 --targets 1..1e18".into(),
    ];
    let vast = [
        format!("{hand} --method subset"),
        format!("explain {hand}"),
        format!("explain {} --json", cards(5)),
        format!("{} -t 3628801 --count", cards(10)),
        "targets 1 2 3 4 --targets 1..1e18".into(),
        "census --targets 1..1e12".into(),
    ];
    for (jobs, limit, cause) in
        [(&endless[..], "--time-limit 20ms", "time"), (&vast[..], "--memory-limit 4MiB", "memory")]
    {
        for job in jobs {
            let stopped = run(&format!("{job} {limit}"));
            let said = stopped.out + &stopped.err;
            assert!(stopped.code == 3 && said.contains(&format!("the {cause} limit")), "{job}: {said:.300}");
        }
    }
}

/// Whether the judge accepts `answer` as a way to make `value` from `hand`.
fn makes(hand: &str, answer: &serde_json::Value, value: &str) -> bool {
    run(&format!("check {hand} -t {value} -a {}", answer.as_str().unwrap())).code == 0
}

#[test]
fn a_stopped_search_for_the_closest_gives_the_best_so_far() {
    for (hand, limit) in [
        (cards(6), "--memory-limit 1"),
        (cards(10), "--memory-limit 2MiB"),
        (cards(10) + "--rules countdown", "--memory-limit 100KiB"),
        (cards(9) + "--keep-order", "--time-limit 1e-9"),
        (cards(64), "--memory-limit 1"),
    ] {
        let stopped = run(&format!("{hand} -t 231051 --closest --json {limit}"));
        let row = stopped.row();
        assert!(stopped.code == 3 && row["closest"].is_null() && row["stopped"].is_string(), "{row}");
        let near = &row["closest_so_far"];
        assert!(makes(&hand, &near["expression"], near["value"].as_str().unwrap()), "{row}");
    }
}

#[test]
fn a_stopped_list_of_a_vast_hand_still_has_a_solution() {
    let stopped = run(&format!("{} --all --json --memory-limit 1MiB --time-limit 1", cards(64)));
    let row = stopped.row();
    assert_eq!(json!([stopped.code, row["solvable"], row["complete"]]), json!([3, true, false]));
    assert!(makes(&cards(64), &row["solutions"][0], "24"));
}

#[test]
fn targets_that_a_sieve_cannot_hold_are_still_settled_from_the_lowest() {
    let stopped =
        run(&format!("targets {} --targets 1..1e7 --memory-limit 500KiB --time-limit 30 --json", cards(9)));
    assert!(stopped.code == 3 && stopped.row()["reachable_count"].as_u64() >= Some(1000), "{}", stopped.out);
    let job = "targets 25 50 75 100 3 6 --rules countdown";
    assert_eq!(run(&format!("{job} --memory-limit 200KiB --threads 1")).out, run(job).out);
}

#[test]
fn a_census_that_would_crawl_names_the_memory_limit() {
    for job in ["--rules countdown --targets 1..40000", "--size 6 --deck 9..13x1,90..99x1 --targets 1..20000"]
    {
        let stopped = run(&format!("census {job} --memory-limit 500KiB --time-limit 100"));
        assert!(stopped.code == 3 && stopped.err.contains("the memory limit"), "{job}: {}", stopped.err);
    }
}

#[test]
fn a_census_takes_fewer_threads_to_fit_its_memory() {
    let job = "census --rules countdown --deck 7..10x1,25x1,50x1,75x1,100x1,3x2,5x2 --json";
    assert_eq!(run(&format!("{job} --memory-limit 500KiB --threads 8")).row(), run(job).row());
}

#[test]
fn a_large_hand_is_surveyed_in_stretches() {
    let stopped =
        run(&format!("targets {} --targets 1..1e9 --memory-limit 100KiB --time-limit 30 --json", cards(11)));
    assert!(stopped.code == 3 && stopped.row()["reachable_count"].as_u64() >= Some(1024), "{}", stopped.out);
    let (ones, range) = ("1 ".repeat(10), "--targets 1..40000 --json");
    let whole = run(&format!("targets {ones} {range}")).row();
    let short = run(&format!("targets {ones} --targets 1..100 --json")).row();
    assert_eq!((&whole["reachable_count"], &whole["complete"]), (&short["reachable_count"], &json!(true)));
}

#[test]
fn answers_too_long_to_wait_in_line_keep_their_order() {
    let folder = Folder::new();
    folder.write("hands.txt", &(1..=12).map(|card| format!("1 {card}\n")).collect::<String>());
    let batch = folder.run("targets -i hands.txt --targets 1e17..100000000000120000 --json --threads 4");
    assert!(batch.code == 0 && batch.out.len() > 24 * MIB);
    assert_eq!(batch.out.lines().count(), 12);
    assert!(batch.out.lines().zip(1..).all(|(row, line)| row.starts_with(&format!("{{\"line\":{line},"))));
}
