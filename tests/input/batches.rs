use std::io::Read;

use make24::batch::{Columns, MAX_LINE_BYTES, Rows};
use make24::{Describe, Game, Lang};

fn read_with(file: impl Read, columns: Columns) -> Vec<String> {
    let each = Rows::new(file, Game::default(), columns).map(|row| match row {
        Ok(row) => format!("{}: {}{}", row.line, crate::written(&row.puzzle), row.answer.unwrap_or_default()),
        Err(error) => error.describe(Lang::En),
    });
    each.collect()
}

fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    read_with(file.as_ref(), Columns::default())
}

fn puzzles(file: impl AsRef<[u8]>) -> Vec<String> {
    read(file).iter().map(|row| row.split_once(": ").unwrap().1.to_owned()).collect()
}

const TWO: [&str; 2] = ["3 3 8 8 = 24", "2 5 6 6 = 17"];

#[test]
fn every_layout_gives_the_same_puzzles() {
    for file in [
        "3 3 8 8\n\n# a comment\n2,5,6,6 -> 17",
        "\u{feff}3388\r2 5 6 6 = 17 # hard\r",
        "Rank,Puzzles,Target\r\n1,3 3 8 8,24\r\n,,\r\n2,\"2,5,6,6\",17\r\n",
        "sep=;\nWeek 3;;\n\nnums;target;\n[3, 3, 8, 8];24;\n[2, 5, 6, 6];17.0;\n",
        "Puzzles\n\nrank\tcards\ttarget\n1\t3 3 8 8\t24\n2\t2 5 6 6\t17\n",
        "rank,Card 1,Card 2,Card 3,Card 4,target\n1,3,3,8,8,24\n2,2,5,6,6,17\n",
        "id,a,b,c,d,target\n1,3,3,8,8,24\n2,2,5,6,6,17\n",
        "target;n5;n4;n3;n2;n1\n24;;8;8;3;3\n17,0;;6;6;5;2\n",
        "id,a,b,c,d,target\n1,3,3,8,8,24\n2,2,5,6,6,17\nTotal,5,8,14,14,41\n",
        "[\n  [\n    3,\n    3,\n    8,\n    8\n  ],\n  \"2 5 6 6 = 17\"\n]\n",
        "cards,,,,target\n3,3,8,8,24\n2,5,6,6,17\n",
        "3 3 8 8\r\n2 5 6 6 = 17\r\n\u{1a}",
        "cards\n3,3,8,8\n2 5 6 6 = 17\n",
        "| hand | target |\n|---|---|\n| 3 3 8 8 | 24 |\n| 2 5 6 6 | 17 |\n",
        "{\"Nums\": [3, 3, 8, 8]}\n{\"puzzle\": \"2 5 6 6\", \"target\": \"17\"}\n",
        "[{\"cards\": [3, 3, 8, 8]}, {\"cards\": [2, 5, 6, 6], \"target\": 17}]",
        "[\n  {\n    \"cards\": [\n 3, 3,\n 8, 8\n]\n  },\n  {\"cards\": [2, 5, 6, 6], \"target\": 17}\n]\n",
    ] {
        assert_eq!(puzzles(file), TWO, "{file}");
    }
}

#[test]
fn every_encoding_gives_the_same_puzzles_however_it_arrives() {
    let text = "24点练习\r\n序号,题目,目标\r\n1,红桃3、3、8、8,24\r\n2,2 5 6 6,17\r\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    for file in [
        encoding_rs::GBK.encode(text).0.into_owned(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        for cut in [1, 45, 46, 47, file.len() - 1] {
            let rows = read_with(file[..cut].chain(&file[cut..]), Columns::default());
            assert_eq!(rows, ["3: 3 3 8 8 = 24", "4: 2 5 6 6 = 17"]);
        }
    }
    let late = format!("cards,name\n{}红桃4 6,甲\n", "3 8,Ann\n".repeat(20_000));
    assert_eq!(read(encoding_rs::GBK.encode(&late).0)[20_000], "20002: 4 6 = 24");
}

#[test]
fn json_numbers_are_exact() {
    let rows = read(r#"{"nums": [12345678901234567890123, 0.1, "1/3", 3388], "target": 1e2}"#);
    assert_eq!(rows, ["1: 12345678901234567890123 1/10 1/3 3388 = 100"]);
}

#[test]
fn a_bad_line_costs_no_other() {
    let long = "1".repeat(MAX_LINE_BYTES + 1);
    for (file, cause) in [
        ("1 2\n3 joker\n4 5\n".to_owned(), "line 2: 'joker'"),
        (format!("1 2\n{long}\n4 5"), "line 2: the line is over the limit of 4 MiB"),
        ("1 2\n{\"cards\": [1,\n4 5\n".to_owned(), "line 2: not valid JSON"),
        ("[[1, 2],\n{\"cards\": [1,, 2]},\n[4, 5]]".to_owned(), "line 2: not valid JSON"),
        ("1 2\n7\t3 3 8 8\n4 5\n".to_owned(), "line 2: the line has several columns"),
        ("cards,n\n1 2,\n\"3 3,\n4 5,\n".to_owned(), "line 3: a quoted cell"),
        ("cards,n\n1 2,\n\"3 3,\n\"4 5\",\n".to_owned(), "line 3: a quoted cell"),
        ("cards,n\n1 2,\n3,3,8,8,24\n4 5,\n".to_owned(), "line 3: the header has 2 cells"),
        ("a;b\n1;2\n1;1.500\n4;5\n".to_owned(), "line 3: '1.500' is ambiguous"),
        ("a,b\n1,2\n1,(6)\n4,5\n".to_owned(), "line 3: '(6)' is ambiguous"),
        ("cards,target\n1 2,24\n1 2 = 3,4\n4 5,24\n".to_owned(), "line 3: two targets"),
        ("cards,target\n1 2,24\n3 8, \n4 5 = 24,\n".to_owned(), "line 3: the target is blank"),
        ("1 2\n{\"nums\": [3, 8], \"target\": null}\n4 5\n".to_owned(), "line 2: the target is blank"),
        ("a,b\n1,2\n1,\n4,5\n".to_owned(), "line 3: the card under 'b'"),
    ] {
        let rows = read(&file);
        assert!(rows.len() == 3 && rows[1].starts_with(cause), "{rows:?}");
        assert!(rows[0].ends_with(": 1 2 = 24") && rows[2].ends_with(": 4 5 = 24"), "{rows:?}");
    }
}

#[test]
fn an_ambiguous_file_is_refused_with_the_remedy() {
    for (file, cause) in [
        ("cards,nums\n1 2,3 4\n", "'cards' or 'nums'; choose with cards_column"),
        ("id,p,q,r,s\n1,3,3,8,8\n2,1,1,1,8\n", "cards_column"),
        ("1 2\n7\n4 5\n", "line 2: cards on lines of their own"),
        ("PK\x03\x04\nrest", "save it as CSV"),
    ] {
        let rows = read(file);
        assert!(rows.len() == 1 && rows[0].contains(cause), "{rows:?}");
    }
}

#[test]
fn a_header_may_follow_its_title_through_a_slow_pipe() {
    let file = b"Homework\n".chain(&b"cards,target\n"[..]).chain(&b"3 8,11\n"[..]);
    let rows = read_with(file, Columns::default());
    assert!(rows[0].starts_with("line 1: 'Homework'") && rows[1..] == ["3: 3 8 = 11"], "{rows:?}");
}

#[test]
fn a_first_line_with_a_slip_is_no_title() {
    for slip in ["3 joker", "3388 hard", "33B8", "大王 3 8 8", "Ann: 3 3 8 8", "2033 5 x"] {
        let rows = read(format!("{slip}\n4 6\n"));
        assert!(rows[0].starts_with("line 1: ") && rows[1..] == ["2: 4 6 = 24"], "{rows:?}");
    }
}

/// Gives a line at a time, as a program that waits for each answer does.
struct Slow<'a>(&'a str);

impl Read for Slow<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let line = self.0.split_inclusive('\n').next().unwrap_or_default();
        self.0 = &self.0[line.len()..];
        line.as_bytes().read(buffer)
    }
}

#[test]
fn a_slow_pipe_gives_the_rows_of_the_file_or_an_error() {
    for case in
        include_str!("../cli/files.jsonl").lines().chain(include_str!("../cli/more-files.jsonl").lines())
    {
        let case: serde_json::Value = serde_json::from_str(case).unwrap();
        let (text, mut columns) = (case["text"].as_str().unwrap(), Columns::default());
        columns.with_answers = case["args"][0] == "check";
        let (slow, whole) = (read_with(Slow(text), columns.clone()), read_with(text.as_bytes(), columns));
        assert!(
            slow == whole || slow.iter().any(|row| row.starts_with("line ")),
            "{text}\n{slow:?}\n{whole:?}"
        );
    }
}

#[test]
fn a_doubt_far_down_is_not_passed_over() {
    let rows = read(format!("cards,result\n{}4 6,500\n", "3 8,24\n".repeat(200)));
    assert!(rows[200].starts_with("line 202: nothing gives the target"), "{}", rows[200]);
}

#[test]
fn json_on_one_line_may_have_any_length() {
    let row = format!(r#"{{"nums": [3, 8], "note": "{}", "loss": NaN}}"#, "'é\\\"".repeat(1000));
    let list = format!("[{}]", vec![row; 1000].join(","));
    assert!(list.len() > MAX_LINE_BYTES);
    assert_eq!(read(&list), vec!["1: 3 8 = 24"; 1000]);
    assert_eq!(read(format!(r#"{{"rows": {list}, "target": 11}}"#)), vec!["1: 3 8 = 11"; 1000]);
}

#[test]
fn rows_inside_json_keep_their_lines_and_a_cut_is_reported() {
    let list = "[\n {\"nums\": [3, 8]},\n\n {\"nums\":\n [4, 6]}\n]";
    assert_eq!(read(list), ["2: 3 8 = 24", "4: 4 6 = 24"]);
    assert_eq!(read(format!("{{\n\"rows\": {list}}}")), ["3: 3 8 = 24", "5: 4 6 = 24"]);
    for end in [list.len() - 1, list.len() - 4] {
        assert!(read(&list[..end]).pop().unwrap().contains("not valid JSON"));
    }
}

#[test]
fn a_header_may_lie_far_down() {
    assert_eq!(read("\n# note\n".repeat(100_000) + "cards,target\n4 6,10\n"), ["200002: 4 6 = 10"]);
    assert_eq!(read("#note\n".repeat(100_000) + "4 6\n"), ["100001: 4 6 = 24"]);
}

#[test]
fn endless_zeros_are_refused() {
    let rows = read_with(std::io::repeat(0), Columns::default());
    assert!(rows.len() == 1 && rows[0].contains("neither text nor a workbook"), "{rows:?}");
}

#[test]
fn columns_can_be_chosen() {
    let mut columns = Columns::default();
    columns.cards = Some("w,x,y,z".into());
    assert_eq!(read_with(&b"id,w,x,y,z\n1,3,3,8,8\n"[..], columns.clone()), ["2: 3 3 8 8 = 24"]);
    (columns.cards, columns.target) = (Some("2".into()), Some("1".into()));
    assert_eq!(read_with(&b"17\t2 5\n17\t2 5\n"[..], columns), ["1: 2 5 = 17", "2: 2 5 = 17"]);
}

#[test]
fn answers_keep_their_lines_and_are_never_guessed() {
    let mut columns = Columns::default();
    columns.with_answers = true;
    let table = "cards,answer,response\n4 6,gold,\" a\n\n\"\"b\"\", c\"\n3 8,gold,d\n";
    assert!(read_with(table.as_bytes(), columns.clone())[0].contains("'answer' or 'response'"));
    let chat = r#"{"nums": [4, 6], "completion": [{"role": "assistant", "content": " 4*6"}]}"#;
    assert_eq!(read_with(chat.as_bytes(), columns.clone()), ["1: 4 6 = 24 4*6"]);
    columns.answer = Some("Response".into());
    assert_eq!(read_with(table.as_bytes(), columns), ["2: 4 6 = 24a\n\n\"b\", c", "5: 3 8 = 24d"]);
    assert_eq!(read(table).len(), 2);
}

#[test]
fn a_target_inside_an_object_is_read() {
    let row = |rest: &str| read(format!(r#"{{"nums": [4, 6], {rest}}}"#)).remove(0);
    assert_eq!(row(r#""reward_model": {"ground_truth": {"target": 10}}"#), "1: 4 6 = 10");
    assert_eq!(row(r#""metadata": {"Target": 10}, "extra_info": {"target": "10"}"#), "1: 4 6 = 10");
    assert_eq!(row(r#""target": 2, "metadata": {"target": 10}"#), "1: 4 6 = 2");
    let conflict = row(r#""a": {"target": 2}, "z": {"target": 10}"#);
    assert!(conflict.starts_with("line 1") && conflict.contains("10"), "{conflict}");
}
