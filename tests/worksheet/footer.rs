//! The title, and the command that makes a sheet again.

use serde_json::json;

use crate::html;
use crate::reading::between;

#[test]
fn a_title_stays_text() {
    let html = html(&json!({"title": "</title><script>alert('{x}')</script>\n&amp;\u{202e}", "n": 1}));
    assert!(!html.contains("<script") && !html.contains('\u{202e}'));
    let shown = "&#60;/title&#62;&#60;script&#62;alert(&#39;{x}&#39;)&#60;/script&#62; &#38;amp;";
    assert_eq!(between(&html, "<title>", "</title>"), [shown]);
}

#[test]
fn a_long_title_is_cut_and_a_blank_one_ignored() {
    for (letter, kept) in [("W", 119), ("数", 59), ("\u{301}", 119)] {
        let html = html(&json!({"title": letter.repeat(100_000), "n": 1}));
        assert_eq!(between(&html, "<title>", "</title>"), [letter.repeat(kept) + "…"]);
    }
    assert_eq!(html(&json!({"title": " \t", "n": 1})), html(&json!({"n": 1})));
}

/// What a shell prints for `make24 worksheet FLAGS`.
#[cfg(all(unix, feature = "cli"))]
fn by_shell(line: &str, folder: &std::path::Path) -> String {
    let script = line.replacen("make24", "\"$0\"", 1);
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_make24")]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[cfg(all(unix, feature = "cli"))]
#[test]
fn the_footer_makes_the_same_sheet_again() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("last week.csv"), "mine,goal\n1 2 3 4,24\n").unwrap();
    let cases = [
        String::new(),
        "--layout starters --rules krypto --paper letter --seed 18446744073709551615 --title '三年级 (2) 班'"
            .into(),
        r#"--intermediates fractions --level 4~5 --rate --title="-it's \"\$HOME\" <b>!""#.into(),
        format!("--target=-5 --ops='-*' --keep-order --deck '1..9x2, 12' --title '{}'", "long ".repeat(99)),
        format!("--copies 2 -n 7 --unsolvable 30% --split train --shard 1/2 --title \"{}\"", "'!".repeat(99)),
        "--exclude 'last week.csv' --cards-column mine --target-column goal".into(),
        // Another preset with fractions is shorter to write, but would ask for hands that need them.
        "-n 2 --use any --deck 1..10x2,25x1,50x1,75x1,100x1 --size 6 --targets 100..999".into(),
        "-n 2 --target 1/2".into(),
        "-i 'last week.csv' --cards-column mine --target-column goal --copies 2 --extra 1".into(),
        "-1 2 3 4 = 7".into(),
        "2 0 2 7 --layout targets --targets 3..5 --rate".into(),
        "-n 2 --rules make10".into(),
        "-n 2 --rules signed".into(),
        "-n 2 --rules fours --intermediates integers".into(),
    ];
    let entities = [("&#34;", "\""), ("&#39;", "'"), ("&#60;", "<"), ("&#62;", ">"), ("&#38;", "&")];
    for flags in cases {
        let html = by_shell(&format!("make24 worksheet --lang zh {flags}"), folder.path());
        let line = between(&html, "<code", "</code>")[0].split_once('>').unwrap().1;
        let line =
            entities.iter().fold(line.to_owned(), |line, (entity, letter)| line.replace(entity, letter));
        assert!(line.contains("--lang zh") && by_shell(&line, folder.path()) == html, "{line}");
    }
}

#[test]
fn the_footers_seed_carries_what_chooses_the_questions() {
    for (flags, seed) in [
        (json!({"seed": 7, "n": 1, "title": "x", "paper": "letter"}), "7-standard-n1"),
        (
            json!({"layout": "drill", "rules": "school", "target": 36, "n": 4, "copies": 2, "extra": 1, "level": "2..4", "unsolvable": 0.2}),
            "0-drill-school-t36-n4-c2-e1-l2..4-u1/4",
        ),
        (json!({"n": 1, "intermediates": "fractions", "rate": true}), "0-standard-n1-fractions-stars"),
        (json!({"n": 1, "ops": "+*"}), "0"),
    ] {
        assert_eq!(between(&html(&flags), "<p>Seed ", " ·")[0], seed);
    }
}
