use std::collections::HashSet;
use std::io::Read;

use crate::{Folder, command, feed, finish, run};

fn dealt(flags: &str) -> HashSet<String> {
    run(&format!("deal --json {flags}")).puzzles().into_iter().collect()
}

#[test]
fn a_picked_seed_is_said_and_repeats_the_deal() {
    let first = run("deal -n 5");
    let again = run(&format!("deal -n 5 {}", &first.err[first.err.find("--seed").unwrap()..]));
    assert_eq!((again.out.lines().count(), &again.out, again.err.as_str()), (5, &first.out, ""));
}

#[test]
fn filters_reach_the_dealer() {
    assert!(
        run("deal -n 9 --level 4..5 --seed 1 --json")
            .rows()
            .iter()
            .all(|row| row["level"].as_u64() >= Some(4))
    );
    assert!(run("deal --seed 1 --json").row().get("score").is_none());
    let mixed = run("deal -n 20 --unsolvable 1/5 --seed 1 --json").rows();
    assert_eq!(mixed.iter().filter(|row| row["solution"].is_null()).count(), 4);
    assert!(dealt("-n 600 --split train --seed 1").is_disjoint(&dealt("-n 90 --split test --seed 2")));
    assert!(dealt("-n 500 --shard 1/2 --seed 1").is_disjoint(&dealt("-n 500 --shard 2/2 --seed 2")));
    assert_eq!(run("deal --deck 3x2,8x2 --intermediates integers").code, 2);
}

#[test]
fn excluded_files_are_left_out() {
    let folder = Folder::new();
    folder.run("deal -n 3 --seed 1 -o a.csv");
    folder.run("deal -n 3 --seed 1 --exclude a.csv -o b.jsonl");
    let rest = folder.run("deal -n 3 --seed 1 --exclude a.csv --exclude b.jsonl --json");
    assert_eq!(rest.puzzles(), run("deal -n 9 --seed 1 --json").puzzles()[6..]);
    assert!(
        folder.read("a.csv").starts_with("cards,target,solution\n")
            && folder.read("b.jsonl").starts_with('{')
    );

    folder.write("hands.txt", "2 1\n1 1 -> 1\n");
    let rest = folder.run("deal --deck 1x2,2x1 --size 2 --targets 1..3 -n 2 --exclude hands.txt --json");
    assert_eq!((rest.code, rest.puzzles()), (2, vec!["[1,1] 2".to_owned()]));

    folder.write("empty.txt", "");
    assert!(folder.run("deal --exclude empty.txt").err.contains("no puzzles to leave out"));
    folder.write("bad.txt", "1 2 3 4\n1 2 x 4\n");
    let refused = folder.run("deal --exclude bad.txt");
    assert!(refused.code == 2 && refused.out.is_empty() && refused.err.contains("'bad.txt', line 2"));
}

#[test]
fn a_failed_deal_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("set.csv", "old");
    assert_eq!(folder.run("deal -n 1400 -o set.csv").code, 2);
    assert_eq!((folder.read("set.csv").as_str(), folder.file_count()), ("old", 1));
}

#[test]
fn rows_stream_and_a_closed_pipe_is_no_error() {
    for job in ["deal --seed 1 -n 1e9", "census --list", "census --list --json"] {
        let mut child = command(&format!("{job} --deck 1..100 --targets 1..1000")).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let ended = finish(child);
        assert_eq!((ended.code, ended.err.as_str()), (0, ""), "{job}");
    }
}

#[test]
fn a_share_is_kept_or_refused_by_every_command() {
    let rows = run("deal --seed 1 -n 1000 --unsolvable 0.2 --size 4..6 --json").rows();
    assert_eq!((rows.len(), rows.iter().filter(|row| row["solution"].is_null()).count()), (1000, 200));
    let skips = "skip\n".repeat(100);
    let game = feed("play --seed 1 -n 100 --unsolvable 0.2 --size 4..6", &skips);
    assert_eq!((game.code, game.out.matches("That one had no solution").count()), (0, 20));
    for command in ["deal", "play", "worksheet"] {
        for game in ["--size 7", "--deck 2x1,3x1,4x1,6x1,8x1 --size 4"] {
            let refused = feed(&format!("{command} --seed 1 -n 10 --unsolvable 0.2 {game}"), &skips);
            assert!(
                refused.code == 2 && refused.err.contains("solvable"),
                "{command} {game}: {}",
                refused.err
            );
        }
    }
}

#[test]
fn hands_with_no_target_are_left_out_however_many_targets_there_are() {
    let hands: String = (1..=10_000).map(|card| format!("[{card}]\n")).collect();
    let job =
        "deal --deck 1..10001 --size 1 --targets 1..1e12 --unsolvable 1 -n 5 --seed 1 --exclude - --json";
    let rows = feed(job, &hands).rows();
    assert!(rows.len() == 5 && rows.iter().all(|row| row["cards"][0] == 10_001), "{rows:?}");
}
