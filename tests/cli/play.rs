use crate::{feed, run};

/// The events of a game whose one puzzle is 4 4 6 8.
fn events(flags: &str, typed: &str) -> String {
    let rows = feed(&format!("play --deck 4x2,6x1,8x1 --json {flags}"), typed).rows();
    rows.iter().map(|row| row["event"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_puzzle_is_won_whole_or_by_steps() {
    assert_eq!(events("", "（4＋8）×（6－4）＝24\n"), "puzzle solved score");
    assert_eq!(events("", "4+8\n6-4=2\n12x2\n"), "puzzle step step solved score");
    assert_eq!(events("", "4+8\n12*(6-4)\n"), "puzzle step solved score");
    assert_eq!(events("", "4*4\n(4+8)*(6-4)\n"), "puzzle step solved score");
    assert_eq!(events("--use any", "4*6\n"), "puzzle solved score");
}

#[test]
fn a_wrong_line_changes_nothing() {
    for wrong in ["4+4+6+8", "4+7", "4+8=13", "24", "4", "hello", "undo", "no solution", "4/(6-6)", "(4+"] {
        let typed = format!("{wrong}\n4+8\n12*(6-4)\n");
        assert_eq!(events("", &typed), "puzzle refused step solved score", "{wrong}");
    }
    assert_eq!(events("--rules school", "4-8\n"), "puzzle refused score");
    assert_eq!(events("", "4*6\n"), "puzzle step score");
}

#[test]
fn steps_can_be_taken_back() {
    assert_eq!(
        events("", "4*4\nu\n4+8\n6-4\n重来\n撤销\n退出\n4+8\n"),
        "puzzle step undo step step undo refused score"
    );
}

#[test]
fn hints_rise_and_are_counted() {
    let rows = feed("play --deck 3x2,8x2 --json", "h\n提示\n？\nhint\n8/(3-8/3)\n").rows();
    assert!(rows[1..5].windows(2).all(|pair| pair[0]["message"] != pair[1]["message"]));
    assert!(rows[4]["message"].as_str().unwrap().contains("8 ÷ (3 − 8 ÷ 3)"));
    assert_eq!([&rows[6]["solved"], &rows[6]["unaided"]], [1, 0]);
}

#[test]
fn a_seed_plays_what_it_deals() {
    let flags = "--seed 7 -n 10 --unsolvable 0.3 --json";
    let answer = |row: &serde_json::Value| format!("{}\n", row["solution"].as_str().unwrap_or("无解"));
    let answers: String = run(&format!("deal {flags}")).rows().iter().map(answer).collect();
    let score = feed(&format!("play {flags}"), &answers).rows().pop().unwrap();
    assert_eq!([&score["played"], &score["unaided"], &score["best_streak"]], [10, 10, 10]);
}

#[test]
fn a_piped_game_reads_as_a_transcript() {
    let game = feed("play --deck 1x1,5x3 --seed 1", "skip\n");
    assert!(
        game.code == 0 && game.out.contains("│A♥     │ │5♥     │") && !game.out.contains('\x1b'),
        "{}",
        game.out
    );
    assert!(game.out.contains("> skip\nOne way: ") && game.out.ends_with("Score: 0 of 1 solved.\n"));
    assert!(feed("play --seed 1 --lang zh", "跳过\n").out.ends_with("成绩：共1题，答对0题。\n"));
}
