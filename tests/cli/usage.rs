use crate::{command, feed, finish, run};

#[test]
fn mistakes_are_named() {
    for (arguments, cause) in [
        ("slove 3 3 8 8", "did you mean 'solve'?"),
        ("countdown 25 50 3 6", "did you mean '--rules countdown'?"),
        ("check 4 6 4*6", "then -a and the answer"),
        ("explain 3388 -o tree.png", "not .png"),
        ("3 3 8 8 --step", "did you mean '--steps'?"),
        ("3 3 8 8 -t", "--target needs a value"),
        ("3 3 8 joker", "'joker' is not a card"),
        ("3 3 8 8 -", "put '->' in quotes"),
        ("3 3 8 8 --method fast", "auto, tree, merge or subset"),
        ("3 3 8 8 --time-limit -1", "expected seconds"),
        ("3 3 8 8 --limit 0 --lang zh", "错误：--limit：“0”无效；应为"),
        ("3 3 8 8 = 17 -t 18", "two targets"),
        ("3 3 8 8 -i hands.txt", "cannot be used with"),
        ("-i absent.csv", "no such file"),
        ("targets 4 4 4 4 --targets 9..1", "9..1"),
        ("census --deck 1..3x1", "too few cards"),
        ("census --plot absent/plot.svg", "its folder does not exist"),
        ("census --plot plot.png", "the output is SVG, not .png"),
        ("census --list --plot -", "cannot both be printed"),
        ("check -a 4*6", "no cards"),
        ("check -a 4*6 -i answers.csv", "cannot be used with"),
        ("hint 3 3 8 8 --reveal 6", "expected 1, 2, 3, 4 or 5"),
        ("hint 3 3 8 8 --after 8*7", "  8*7\n    ^"),
        ("deal --level 0..2", "a level from 1 to 5"),
        ("deal --unsolvable 20", "such as 0.2 or 20%"),
        ("deal --shard 3/2", "no shard 3/2"),
        ("deal --split exam", "train, validation or test"),
        ("deal --exclude absent.csv", "no such file"),
        ("deal -o .", "it is a folder"),
        ("deal --deck 1x4", "no solvable puzzle fits"),
        ("play --deck 1x4", "no solvable puzzle fits"),
    ] {
        let run = run(arguments);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn the_locale_chooses_the_language() {
    let under = |all: &str, arguments: &str| {
        let mut command = command(arguments);
        finish(
            command.env("LC_ALL", all).env_remove("LC_MESSAGES").env("LANG", "zh_CN.UTF-8").spawn().unwrap(),
        )
        .out
    };
    assert_eq!(under("", "1111"), "无解\n");
    assert_eq!(under("en_GB.UTF-8", "1111"), "No solution\n");
    assert_eq!(under("", "1111 --lang en"), "No solution\n");
    let help = under("", "solve --help");
    assert!(help.contains("用法：") && help.contains("--keep-order") && !help.contains("Options"), "{help}");
}

#[test]
fn every_command_has_chinese_help() {
    for name in
        ["solve", "explain", "targets", "census", "check", "hint", "rate", "deal", "play", "worksheet"]
    {
        let help = run(&format!("{name} --help --lang zh")).out;
        assert!(help.contains(&format!("用法：make24 {name} ")) && help.contains("[选项]"), "{help}");
        assert!(["OPTIONS", "CARDS", "default"].iter().all(|word| !help.contains(word)), "{help}");
    }
}

#[test]
fn a_vast_hand_is_refused_by_the_limit() {
    let cards = "1,".repeat(2_000_000);
    for line in [cards.clone(), cards.replace(',', " "), format!("{{\"cards\":[{cards}1]}}")] {
        let run = feed("", &line);
        assert!(
            run.code == 2 && run.err.contains("more than 1000 cards are over the limit of 64"),
            "{}",
            run.err
        );
    }
}

#[test]
fn help_version_and_completions() {
    assert!(run("help").out.contains("make24 3 3 8 8"));
    assert_eq!(run("--version").out, format!("make24 {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}")).out.contains("non-negative"), "{shell}");
    }
}
