use serde_json::json;

use crate::{Folder, command, feed, finish, pipe, run};

#[test]
fn one_solution() {
    for arguments in ["3 3 8 8", "solve 3388", "--threads 1 solve 8,3,8,3", "3 3 --method tree 8 8"] {
        let run = run(arguments);
        assert_eq!((run.code, run.out.as_str()), (0, "8 ÷ (3 − 8 ÷ 3) = 24\n"), "{arguments}");
    }
    assert_eq!(run("3 3 8 8 --steps").out, "8 ÷ 3 = 8/3\n3 − (8/3) = 1/3\n8 ÷ (1/3) = 24\n");
    let row = json!({"cards": [8, 3, 8, 3], "target": 24, "solvable": true, "solutions": ["8/(3-8/3)"]});
    assert_eq!(run("8 3 8 3 --json").rows(), [row]);
}

#[test]
fn a_run_that_does_not_split_is_refused() {
    let unsplit = run("33888");
    assert!(unsplit.code == 2 && unsplit.err.contains("for one card write [33888]"), "{}", unsplit.err);
    assert_eq!(run("[33888] --json").puzzles(), ["[33888] 24"]);
}

#[test]
fn a_command_of_one_puzzle_takes_it_from_a_pipe() {
    for command in ["explain --json", "hint --reveal 5", "check -a (5/6+2)*6"] {
        let (piped, typed) = (feed(command, "2 5 6 6 = 17\n"), run(&format!("{command} 2 5 6 6 = 17")));
        assert_eq!((piped.code, piped.out), (0, typed.out), "{command}");
        let two = feed(command, "3 3 8 8\n\n1 2 3 4\n");
        assert!(two.code == 2 && two.err.contains("line 3: only one hand"), "{}", two.err);
    }
}

#[test]
fn a_minus_sign_need_not_start_a_flag() {
    for arguments in ["-1/2 48 -t -24 --json", "--json -.5 48 -> -24", "--ops -* -1/2 --json -t=-24 48"] {
        let row = &run(arguments).rows()[0];
        assert_eq!(json!([row["cards"], row["target"], row["solvable"]]), json!([["-1/2", 48], -24, true]));
    }
}

#[test]
fn no_solution_and_what_would_allow_one() {
    let none = run("1 1 1 1");
    assert_eq!((none.code, none.out.as_str()), (1, "No solution\n"));
    assert_eq!(run("1 1 1 1 --lang zh").out, "无解\n");
    assert_eq!(
        run("3 3 8 8 --rules school").out,
        "No solution\nWith fractions there is one: 8 ÷ (3 − 8 ÷ 3) = 24\n"
    );
}

#[test]
fn lists_and_counts() {
    assert_eq!(run("3 3 8 8 --all --lang zh").out, "第1种解法：8 ÷ (3 − 8 ÷ 3) = 24\n共1种解法\n");
    assert_eq!(run("3 3 8 8 --count").out, "1 solution\n");
    let cut = run("2 4 6 8 --all --limit 2 --json");
    assert_eq!(json!([cut.code, cut.rows()[0]["count"], cut.rows()[0]["complete"]]), json!([0, 2, false]));
}

#[test]
fn a_near_miss_is_no_solution() {
    let near = run("2 3 -t 7 --rules countdown --json");
    let row = &near.rows()[0];
    assert_eq!(json!([near.code, row["solvable"], row["closest"]["value"]]), json!([1, false, "6"]));
    assert!(run("2 3 -t 7 --rules countdown --no-closest --json").rows()[0].get("closest").is_none());
    assert_eq!(run("4 6 --closest --json").rows()[0]["closest"]["value"], "24");
}

#[test]
fn a_limit_gives_unknown() {
    for limit in ["--time-limit 0.001", "--memory-limit 1KiB"] {
        let stopped = run(&format!("1 2 3 4 5 6 7 8 9 10 -t 231051 --json {limit}"));
        assert_eq!(json!([stopped.code, stopped.rows()[0]["solvable"]]), json!([3, null]), "{limit}");
    }
}

#[test]
fn explain_takes_the_same_hands_and_rules() {
    let row = &run("explain 3388 --method tree --format json").rows()[0];
    assert!(row["wins"].as_u64().unwrap() > 0 && row["root"].is_object());
    assert_eq!(run("explain 3388 --rules school").code, 1);
    assert!(run("explain 3388 --method subset --format svg").out.starts_with("<svg"));
}

#[test]
fn the_name_of_an_explanations_file_sets_its_format() {
    let folder = Folder::new();
    for (name, start) in [("a.SVG", "<svg"), ("a.dot", "digraph"), ("a.json", "{"), ("a", "Analysis tree")] {
        assert_eq!(folder.run(&format!("explain 1111 -o {name}")).code, 1);
        assert!(folder.read(name).starts_with(start), "{name}");
    }
}

#[test]
fn a_countdown_round_without_its_target_is_pointed_out() {
    assert!(run("--rules countdown 25 50 75 100 3 6 952").err.contains("No target was given"));
    assert!(run("check --rules countdown 4 6 952 -a 4*6").err.contains("No target was given"));
    let notices =
        |flags| pipe(&mut command(flags), b"n1,n2,score\n4,6,10\n3,8,11\n").err.matches("no target").count();
    assert_eq!(["--rules countdown --json", "--rules countdown -t 10", "--json"].map(notices), [1, 0, 0]);
    for rest in ["= 24", "-t 24"] {
        assert_eq!(run(&format!("--rules countdown 25 50 75 100 3 6 {rest}")).err, "");
    }
}

#[test]
fn a_long_list_is_printed_as_it_is_found_and_ends_when_its_reader_does() {
    let mut child = command("1 2 3 4 5 6 7 8 9 10 --all --time-limit 0").spawn().unwrap();
    let lines = std::io::BufRead::lines(std::io::BufReader::new(child.stdout.take().unwrap()));
    let last = lines.take(500).last().unwrap().unwrap();
    assert!(last.starts_with("500. ") && last.ends_with(" = 24"), "{last}");
    assert_eq!(finish(child).code, 0);
}
