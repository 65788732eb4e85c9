//! The title, and the command that makes a sheet again.

use make24::Lang;
use serde_json::json;

use crate::reading::between;
use crate::{html, try_html};

#[test]
fn a_title_stays_text() {
    let html = html(&json!({"title": "</title><script>alert('{x}')</script>\n&amp;\u{202e}", "n": 1}));
    assert!(!html.contains("<script") && !html.contains('\u{202e}'));
    let shown = "&lt;/title&gt;&lt;script&gt;alert(&#39;{x}&#39;)&lt;/script&gt; &amp;amp;";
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

/// The flags that a shell reads from the footer, as JSON.
#[cfg(unix)]
fn footer_flags(html: &str) -> serde_json::Value {
    let line = between(html, "<code", "</code>")[0].split_once('>').unwrap().1;
    let entities = [("&quot;", "\""), ("&#39;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
    let line = entities.iter().fold(line.to_owned(), |line, (entity, letter)| line.replace(entity, letter));
    let script = line.replacen("make24 worksheet", r"printf '%s\n'", 1);
    let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
    let (words, mut flags) = (String::from_utf8(output.stdout).unwrap(), json!({}));
    let mut words = words.lines();
    while let Some(word) = words.next() {
        let word = word.trim_start_matches('-');
        match word.split_once('=') {
            Some((flag, value)) => flags[flag] = value.into(),
            None if ["keep-order", "rate"].contains(&word) => flags[word.replace('-', "_")] = true.into(),
            None => flags[word] = words.next().unwrap().into(),
        }
    }
    flags
}

#[cfg(unix)]
#[test]
fn the_footer_makes_the_same_sheet_again() {
    let cases = [
        json!({}),
        json!({"layout": "Starters", "size": 4, "paper": "LETTER", "seed": u64::MAX, "title": "三年级 (2) 班"}),
        json!({"intermediates": "fractions", "level": "4..5", "rate": true, "title": "-it's \"$HOME\" <b>!"}),
        json!({"target": -5, "ops": "-*", "keep_order": true, "deck": "1..9x2, 12", "title": "long ".repeat(99)}),
        json!({"copies": 2, "n": 7, "unsolvable": 0.3, "split": "train", "shard": "1/2", "title": "'!".repeat(99)}),
    ];
    for flags in cases {
        let html = try_html(&flags, Lang::Zh).unwrap();
        let again = footer_flags(&html);
        assert_eq!((&again["lang"], &again["model"]), (&json!("zh"), &json!("1")));
        assert_eq!(try_html(&again, Lang::Zh).unwrap(), html, "{again}");
    }
}
