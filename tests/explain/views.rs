use super::*;

/// Every tag is closed in order, and no markup character stands in text.
fn assert_well_formed(svg: &str) {
    let mut open = Vec::new();
    for piece in svg.strip_prefix('<').unwrap().split('<') {
        let (tag, text) = piece.split_once('>').unwrap();
        assert!(tag.matches('"').count() % 2 == 0 && !text.contains(['>', '&']), "{piece}");
        match tag.strip_prefix('/') {
            Some(name) => assert_eq!(open.pop(), Some(name)),
            None if tag.ends_with('/') => {}
            None => open.push(tag.split(' ').next().unwrap()),
        }
    }
    assert!(open.is_empty() && svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
}

#[test]
fn views_read_as_recorded() {
    let puzzle = classic("3 3 8 8");
    for (lang, name) in [(Lang::En, "en"), (Lang::Zh, "zh")] {
        let texts = METHODS.map(|method| show(&puzzle, options(method, Format::Text), lang));
        insta::assert_snapshot!(name, texts.join("\n"));
    }
    let graphs = METHODS.map(|method| show(&classic("4 6"), options(method, Format::Dot), Lang::En));
    insta::assert_snapshot!("dot", graphs.join("\n"));
}

#[test]
fn the_manual_shows_the_current_picture() {
    let svg = show(&classic("3 3 8 8"), options(Method::Tree, Format::Svg), Lang::En);
    assert!(svg.lines().eq(include_str!("../../docs/images/tree.svg").lines()));
}

#[test]
fn overviews_fit_two_screens() {
    for puzzle in awkward_puzzles().into_iter().chain([classic("1 2 3 4 5")]) {
        for method in METHODS {
            let text = show(&puzzle, options(method, Format::Text), Lang::En);
            assert!(text.lines().count() <= 66 && text.contains("Work: "), "{text}");
            assert!(
                text.lines().all(|line| line.starts_with("Solution") || line.chars().count() <= 130),
                "{text}"
            );
        }
    }
}

#[test]
fn pictures_are_well_formed_in_every_scope() {
    for puzzle in awkward_puzzles() {
        for method in METHODS {
            for (depth, winning, lang) in [
                (None, false, Lang::Zh),
                (Some(0), false, Lang::En),
                (Some(2), false, Lang::Zh),
                (None, true, Lang::En),
            ] {
                assert_well_formed(&show(&puzzle, scoped(method, Format::Svg, depth, winning), lang));
                let dot = show(&puzzle, scoped(method, Format::Dot, depth, winning), lang);
                assert!(dot.starts_with("digraph ") && dot.ends_with("}\n"));
            }
        }
    }
}

#[test]
fn depth_and_winning_fold_nothing() {
    let text = |method, depth, winning| {
        show(&classic("3 3 8 8"), scoped(method, Format::Text, depth, winning), Lang::En)
    };
    assert_eq!(text(Method::Tree, Some(1), false).matches("─ ").count(), 34);
    assert_eq!(text(Method::Tree, Some(3), false).matches("─ ").count(), 4006);
    assert_eq!(text(Method::Tree, None, true).matches("─ ").count(), 12);
    assert_eq!(text(Method::Merge, None, true).matches("─ ").count(), 3);
    assert!(!text(Method::Subset, Some(3), false).contains('…'));
}
