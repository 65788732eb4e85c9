//! One sheet with its key.

use std::collections::HashSet;

use make24::deal::Key;
use make24::worksheet::worksheet;
use make24::{Budget, Lang};
use serde_json::{Value, json};

use crate::reading::{Question, between, judged_sheets, pages};
use crate::{LAYOUTS, html, request, try_html};

fn sheet(flags: &Value) -> Vec<Question> {
    judged_sheets(flags, Lang::En).remove(0)
}

fn keys(sheet: &[Question]) -> HashSet<Key> {
    sheet.iter().map(|question| Key::of(&question.puzzle)).collect()
}

fn has_fraction(question: &Question) -> bool {
    question.steps.concat().contains('/')
}

#[test]
fn each_layout_fills_one_page_from_easy_to_hard() {
    for (layout, count) in LAYOUTS {
        for (paper, lang) in [("a4", Lang::Zh), ("letter", Lang::En)] {
            let flags = json!({"layout": layout, "paper": paper, "seed": count});
            let (sheet, html) = (judged_sheets(&flags, lang).remove(0), try_html(&flags, lang).unwrap());
            assert_eq!((sheet.len(), keys(&sheet).len()), (count, count));
            assert!(sheet.iter().map(|question| question.score().unwrap()).is_sorted());
            let size = if layout == "starters" { 3 } else { 4 };
            assert!(sheet.iter().all(|question| question.puzzle.cards().len() == size));
            assert_eq!((pages(&html, "sheet").len(), pages(&html, "key").len()), (1, 1));
            assert_eq!(html.contains("size:210mm 297mm"), paper == "a4");
            assert!(["http", "url(", "<script", "<link"].iter().all(|outside| !html.contains(outside)));
        }
    }
}

#[test]
fn other_games_have_right_keys() {
    let games = [
        json!({"rules": "school"}),
        json!({"rules": "krypto"}),
        json!({"rules": "countdown", "n": 3}),
        json!({"target": "-1/3"}),
        json!({"targets": "-3..3", "deck": "-5..5", "size": "2..4"}),
        json!({"ops": "+*", "keep_order": true, "target": 36}),
        json!({"use": "any", "target": 12, "faces": 10}),
    ];
    for mut flags in games {
        for (layout, _) in LAYOUTS {
            if layout == "starters" && flags.get("size").is_some() {
                continue;
            }
            flags["layout"] = layout.into();
            assert!(!sheet(&flags).is_empty());
            assert_eq!(pages(&html(&flags), "sheet").len(), 1, "{flags}");
        }
    }
}

#[test]
fn a_count_flows_onto_more_pages() {
    let flags = json!({"n": 45});
    let html = html(&flags);
    let counts: Vec<usize> = pages(&html, "sheet").iter().map(|page| page.matches("<li>").count()).collect();
    assert_eq!(counts, [20, 20, 5]);
    assert!(html.contains("Page 3 of 3") && html.contains("/ 45"));
    assert_eq!(keys(&sheet(&flags)).len(), 45);
}

#[test]
fn fractions_come_only_when_asked_for() {
    let mut flags = json!({"level": "5", "n": 220});
    assert!(!sheet(&flags).iter().any(has_fraction) && !html(&flags).contains("need fractions"));
    flags["intermediates"] = "fractions".into();
    assert!(sheet(&flags).iter().any(has_fraction) && html(&flags).contains("need fractions"));
}

#[test]
fn hands_with_no_solution_are_announced_and_scattered() {
    assert!(!html(&json!({})).contains("no solution"));
    for (share, expected) in [(0.001, 1), (0.25, 5), (1.0, 20)] {
        let flags = json!({"unsolvable": share, "copies": 4, "rate": true});
        let mut places = HashSet::new();
        for sheet in judged_sheets(&flags, Lang::En) {
            let hopeless: Vec<usize> = (0..20).filter(|&at| sheet[at].answer == "No solution").collect();
            assert_eq!(hopeless.len(), expected);
            assert!(sheet.iter().filter_map(Question::score).is_sorted());
            places.insert(hopeless);
        }
        assert!(places.len() > 1 || expected == 20);
        let html = html(&flags);
        assert!(pages(&html, "sheet").iter().all(|page| page.contains("no solution") && !page.contains('★')));
    }
}

#[test]
fn levels_and_exclusions_choose_the_hands() {
    let mean = |layout| {
        sheet(&json!({"layout": layout, "n": 40})).iter().filter_map(Question::score).sum::<f64>() / 40.0
    };
    assert!(mean("beginner") + 1.0 < mean("standard"));
    let starred = html(&json!({"level": "2..3", "rate": true}));
    assert_eq!(HashSet::from_iter(between(&starred, "<small>", "<")), HashSet::from(["★★", "★★★"]));

    let (game, mut next) = request(&json!({}));
    next.deal.exclude = keys(&sheet(&json!({})));
    let (first, next) = (html(&json!({})), worksheet(&game, &next, Lang::En, &Budget::default()).unwrap());
    assert!(between(&first, "\"hand\">", "</p>").iter().all(|hand| !next.contains(hand)));
    assert!(next.contains("--exclude FILE"));
}

#[test]
fn the_rule_is_true_for_the_rules_in_force() {
    let games = [
        json!({}),
        json!({"rules": "school"}),
        json!({"rules": "countdown"}),
        json!({"ops": "+*", "keep_order": true, "target": 36, "intermediates": "integers"}),
        json!({"target": "1/2", "unsolvable": 0.5}),
        json!({"layout": "operators", "ops": "+-", "keep_order": true, "rules": "school"}),
    ];
    let mut rules = Vec::new();
    for mut flags in games {
        flags["n"] = 2.into();
        for lang in [Lang::En, Lang::Zh] {
            rules.push(between(&try_html(&flags, lang).unwrap(), "\"rule\">", "</p>")[0].to_owned());
        }
    }
    insta::assert_snapshot!("rules", rules.join("\n"));
}

#[test]
fn so_many_questions_need_a_fraction() {
    for sheet in judged_sheets(&json!({"fractions": 2, "n": 5, "copies": 3, "level": "1"}), Lang::En) {
        assert_eq!(sheet.iter().map(has_fraction).collect::<Vec<_>>(), [false, false, false, true, true]);
    }
}
