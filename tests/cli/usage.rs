use crate::{command, finish, run};

#[test]
fn mistakes_are_named() {
    for (arguments, cause) in [
        ("slove 3 3 8 8", "did you mean 'solve'?"),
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
fn help_version_and_completions() {
    assert!(run("help").out.contains("make24 3 3 8 8"));
    assert_eq!(run("--version").out, format!("make24 {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}")).out.contains("non-negative"), "{shell}");
    }
}
