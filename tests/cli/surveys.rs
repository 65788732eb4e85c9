use serde_json::json;

use crate::{Folder, feed, run};

#[test]
fn missing_targets_are_shown_as_runs() {
    let text = run("targets 4 4 4 4 --targets 1..20");
    assert_eq!(text.out, "Makes 14 of the 20 targets from 1 to 20\nMissing: 10, 11, 13, 14, 18, 19\n");
    assert_eq!(run("targets 1 1 1 1 --lang zh").out, "从1到100共100个数，能算出4个\n算不出的数：5～100\n");
    let long = run("targets 25 50 75 100 3 6 --rules countdown").out;
    assert!(long.lines().all(|line| line.len() < 80) && long.matches(',').count() == 61, "{long}");
    let row = run("targets 1 1 1 1 --targets -4..5 --json").row();
    assert_eq!((&row["reachable_count"], &row["missing"]), (&json!(7), &json!([-4, -3, 5])));
}

#[test]
fn the_range_is_the_presets_or_the_flags() {
    for (flags, range) in
        [("", "1..100"), ("--rules school", "1..100"), ("--rules krypto", "1..25"), ("-t 24", "24")]
    {
        assert_eq!(run(&format!("targets 1 2 3 4 --json {flags}")).row()["targets"], range);
    }
    assert_eq!(
        feed("targets --targets 1..3", "1 1\n").out,
        "1 1:\n  Makes 2 of the 3 targets from 1 to 3\n  Missing: 3\n"
    );
}

#[test]
fn first_missing_counts_from_one_whatever_the_range() {
    assert_eq!(run("targets 1 2 3 4 --first-missing").out, "First target out of reach: 29\n");
    for flags in ["", "--targets 1..5", "--targets 30..50"] {
        assert_eq!(
            run(&format!("targets 1 2 3 4 --first-missing --json {flags}")).row()["first_missing"],
            29
        );
    }
}

#[test]
fn each_reachable_target_has_a_right_solution() {
    let row = run("targets 2 3 5 7 --solutions --json").row();
    let solutions = row["solutions"].as_array().unwrap();
    assert_eq!(row["reachable_count"], solutions.len());
    let answer = |made: &serde_json::Value| {
        format!("{}\n", json!({"cards": [2, 3, 5, 7], "target": made["target"], "answer": made["solution"]}))
    };
    let judged = feed("check --strict", &solutions.iter().map(answer).collect::<String>());
    assert_eq!(judged.err, format!("Correct: {0} of {0}\n", solutions.len()));
}

#[test]
fn a_stopped_survey_says_only_what_it_knows() {
    let stopped = run("targets 2 3 5 7 11 13 17 19 23 --first-missing --memory-limit 1KiB --json");
    let row = stopped.row();
    assert_eq!((stopped.code, &row["complete"], &row["missing"]), (3, &json!(false), &json!([])));
    assert!(row["first_missing"].is_null() && row["stopped"] == "memory");
    let folder = Folder::new();
    let stopped = folder.run("census --rules countdown --time-limit 1ms --json --plot plot.svg");
    assert_eq!((stopped.code, &stopped.row()["complete"], folder.file_count()), (3, &json!(false), 0));
}

#[test]
fn the_classic_census() {
    let row = run("census --json").row();
    assert_eq!([&row["hand_count"], &row["puzzle_count"], &row["solvable_count"]], [1820, 1820, 1362]);
    assert!(row.get("solution_count").is_none());
    assert!(run("census").out.starts_with("Hands: 1,820\nHands that make 24: 1,362 (74.84%)\nChance"));
    assert!(run("census --lang zh").out.contains("能算出24的：1362组（74.84%）"));
}

#[test]
fn a_list_adds_up_to_the_totals() {
    let game = "census --deck 1..5x2 --targets 20..24 --distinct forms --json";
    let (totals, rows) = (run(game).row(), run(&format!("{game} --list")).rows());
    assert_eq!(totals["puzzle_count"], rows.len());
    assert_eq!(totals["solvable_count"], rows.iter().filter(|row| row["solvable"] == true).count());
    assert_eq!(totals["solution_count"], rows.iter().map(|row| row["count"].as_u64().unwrap()).sum::<u64>());
}

#[test]
fn lists_read_back_in_every_format() {
    for game in [
        "census --deck 1..4 --count --solutions",
        "census --deck=-2..2 --size 1..3 -t -1/2 --solutions",
        "census --deck 3388 --size 1..2 -t 12345678901234567890 --list",
        "deal --seed 1 -n 30 --rate --unsolvable 20% --targets 10..30",
        "deal --seed 1 -n 30 --deck 100..999 --size 2..4 --unsolvable 1",
    ] {
        let puzzles = run(&format!("{game} --json")).puzzles();
        assert!(!puzzles.is_empty(), "{game}");
        for format in ["text", "text --lang zh", "csv", "json"] {
            let written = run(&format!("{game} --format {format}")).out;
            let read = feed("solve --json", &written);
            assert_eq!((read.code, read.puzzles()), (0, puzzles.clone()), "{game} {format}");
        }
    }
}

#[test]
fn csv_holds_no_date_and_no_formula() {
    let csv = run("census --deck 3x1,8x1 --size 2 -t 8/3 --solutions").out;
    assert_eq!(csv, "cards,target,solvable,solution\n\"[3, 8]\",[8/3],true,8/3 = 8/3\n");
    for job in ["census --solutions --count", "deal -n 3 --seed 1 --rate"] {
        for game in [
            "--size 1..2 -t -3",
            "--size 2..3 -t 1/2",
            "--size 1..2 --deck 9999999999999990..9999999999999999 --targets 9999999999999990..9999999999999999",
        ] {
            let csv = run(&format!("{job} --deck=-3..3 {game} --format csv")).out;
            let rows =
                Vec::from_iter(csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap));
            assert!(!rows.is_empty(), "{job} {game}");
            for cell in rows.iter().flatten() {
                let is_exact_number = cell.len() <= 15 && cell.parse::<f64>().is_ok();
                let is_text =
                    cell.starts_with('[') || cell.contains(" = ") && !cell.starts_with(['=', '+', '-', '@']);
                assert!(is_exact_number || is_text || ["", "true", "false"].contains(&cell), "{cell}");
            }
        }
    }
}

#[test]
fn a_plot_stays_small() {
    let folder = Folder::new();
    for targets in ["24", "1..100", "-500000..500000"] {
        let census = folder.run(&format!("census --deck 7..9 --size 3 --targets {targets} --plot plot.svg"));
        let plot = folder.read("plot.svg");
        assert!(census.code == 0 && plot.ends_with("</svg>\n") && plot.len() < 30_000, "{targets}");
        assert!(!plot.contains("NaN") && !plot.contains("inf"), "{targets}");
    }
    let cropped = folder.read("plot.svg");
    assert!(
        cropped.contains("the rest of the range") && cropped.contains(">700<") && !cropped.contains(">800<")
    );
    assert_eq!(folder.file_count(), 1);
}
