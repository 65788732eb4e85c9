//! A class's answers, in the shapes that teachers have.

use serde_json::{Value, json};

use crate::{Folder, feed};

const LONG: &str = "姓名,班级,题目,答案
小明,1,3 3 6 10,(10-6÷3)×3
小红,1,3 3 6 10,3×10-6
=1+1,2,10 6 3 3,3*(10-6/3)
小明,1,1 1 1 1,无解
小红,1,1 1 1 1,
=1+1,2,3 3 6 10,(3+3)*(10-6)
";

fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_row_keeps_its_other_columns() {
    assert_eq!(feed("check -i - --json", LONG).rows()[2]["row"], json!({"姓名": "=1+1", "班级": "2"}));
    let log =
        r#"{"id": 12345678901234567890123, "meta": {"a": [1.50, null]}, "cards": [4, 6], "answer": "4*6"}"#;
    let out = feed("check -i - --json", log).out;
    assert!(out.contains(r#""row":{"id":12345678901234567890123,"meta":{"a":[1.50,null]}}"#), "{out}");
    assert!(feed("check -i -", LONG).out.starts_with("line 2: 小明: 3 3 6 10: Correct"));
}

#[test]
fn marks_as_csv_stay_text_and_can_be_marked_again() {
    let folder = Folder::new();
    folder.write("class.csv", &format!("{LONG}@x\u{1b}[2J,-3,4 6 1 1,=4*6*1*1\n"));
    let run = folder.run("check -i class.csv -o marks.csv");
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, "", "Correct: 5 of 7\n"));
    let marks = folder.read("marks.csv");
    let lines: Vec<&str> = marks.lines().collect();
    assert_eq!(lines[0], "\u{feff}姓名,班级,cards,target,answer,correct,verdict,message");
    assert!(lines[3].starts_with("'=1+1,2,\"[10, 6, 3, 3]\",24,3*(10-6/3),true,correct,"));
    assert!(lines[7].starts_with("'@x\\u{1b}[2J,-3,\"[4, 6, 1, 1]\",24,'=4*6*1*1,true,"), "{}", lines[7]);
    assert_eq!(folder.run("check -i class.csv --format csv").out, marks[3..]);
    assert_eq!(folder.run("check -i marks.csv").err, "Correct: 5 of 7\n");
}

#[test]
fn totals_come_by_any_column() {
    let total = |group, correct, count| json!({"group": group, "correct": correct, "count": count});
    let totals = [total("小明", 2, 2), total("小红", 0, 2), total("=1+1", 2, 2)];
    assert_eq!(feed("check -i - --by 姓名 --json", LONG).rows(), totals);
    assert_eq!(feed("check -i - --by 班级,姓名 --json", LONG).rows()[0], total("1 小明", 2, 2));
    assert_eq!(
        feed("check -i - --by 1 --format csv", LONG).out,
        "group,correct,count\n小明,2,2\n小红,0,2\n'=1+1,2,2\n"
    );
    let reports = ["en", "zh"].map(|lang| feed(&format!("check -i - --by 姓名 --lang {lang}"), LONG).out);
    insta::assert_snapshot!("report", reports.join("\n"));
}

#[test]
fn a_failure_leaves_earlier_marks_as_they_are() {
    let folder = Folder::new();
    folder.write("class.csv", LONG);
    folder.write("hands.csv", "cards\n3 3 8 8\n");
    folder.write("marks.csv", "earlier");
    for (flags, cause) in [
        ("-i class.csv --by 学号", "no column '学号'; choose '姓名' or '班级'"),
        ("-i hands.csv", "answer"),
        ("4 6 -a 4*6", "-i"),
    ] {
        let run = folder.run(&format!("check {flags} -o marks.csv"));
        assert!(run.code == 2 && run.err.contains(cause), "{flags}: {}", run.err);
    }
    assert_eq!((folder.read("marks.csv").as_str(), folder.file_count()), ("earlier", 3));
}

/// Each pupil's row answers 3 3 8 8, and then 2 5 6 6 with the target 17.
fn by_question(header: &str) -> crate::Run {
    feed("check -i - --json", &format!("Week 3\n\n{header}\nAmy\t8/(3-8/3)\t(5/6+2)*6\nBen\t\t2+5+6+6\n"))
}

#[test]
fn a_heading_may_give_the_hand() {
    for header in [
        "name\t3 3 8 8\t2 5 6 6 = 17",
        "name\t3388\t[2, 5, 6, 6] -> 17",
        "姓名\t3、3、8、8\t2、5、6、6→17",
        "1、姓名\t2、3、3、8、8\t3、2、5、6、6算17",
        "姓名\t1.3 3 8 8\t2.2 5 6 6=17",
        "您的姓名：\t第1题：用3，3，8，8这4个数算24点（5分）\t第2题：请用2、5、6、6算出17（必填）",
        "Your name\tQ1: Make 24 with 3, 3, 8 and 8\tQ2 - Use 2, 5, 6, 6 to make 17 (2 points)",
        "Name\tQuestion 1 (3 3 8 8)\t(2) How can ♥2 ♠5 ♦6 ♣6 make 17?",
    ] {
        let run = by_question(header);
        let puzzles = ["[3,3,8,8] 24", "[2,5,6,6] 17"].repeat(2);
        assert_eq!(run.puzzles(), puzzles, "{header}: {}", run.out);
        assert_eq!(column(&run.rows(), "verdict"), json!(["correct", "correct", "no_answer", "wrong_value"]));
        let (name, first) = (header.split('\t').next().unwrap(), header.split('\t').nth(1).unwrap());
        assert_eq!((&run.rows()[2]["row"], &run.rows()[2]["column"]), (&json!({name: "Ben"}), &json!(first)));
    }
}

#[test]
fn a_heading_in_doubt_refuses_the_file() {
    for second in
        ["Q2", "2 5 6 6 in 3 steps", "Make 24, 2 5 6 6", "2 5 6 6 or 1 2 3 4", "请试着把2 5 6 6变成十七点"]
    {
        let run = by_question(&format!("name\t3 3 8 8\t{second}"));
        assert!(run.code == 2 && run.row()["error"].as_str().unwrap().contains(second), "{}", run.out);
    }
}

#[test]
fn a_forms_other_columns_are_no_questions() {
    let export = "Timestamp,Total score,1. Your name,\"2. Year (3, 4, 5, 6)\",3. -1 -2 -3 -4,3. -1 -2 -3 -4 [Score],3. -1 -2 -3 -4 [Feedback]
2027/01/04 8:00:00 AM GMT+8,1.00 / 1,Amy,5,(-1)*(-2)*(-3)*(-4),1.00 / 1,Try 1*2*3*4
2027/01/04 8:01:00 AM GMT+8,0.00 / 1,Ben,6,,0.00 / 1,
";
    let totals = feed("check -i - --by name --format csv", export);
    assert_eq!(totals.out, "group,correct,count\nAmy,1,1\nBen,0,1\n", "{}", totals.err);
}

#[test]
fn a_title_may_give_the_target_of_every_heading() {
    let file = |title| format!("{title}\nname,2 5 6 6\nAmy,(5/6+2)*6\n");
    assert_eq!(feed("check -i - --json", &file("Target: 17")).row()["correct"], true);
    assert_eq!(feed("check -i - --json", &file("Week 3 is the 17 game")).code, 2);
}

#[test]
fn many_answers_to_one_hand() {
    for (file, row) in [
        ("(10-6/3)*3\n\n3*10-6\n6/3=2, 10-2=8, 8*3=24\n", json!({})),
        ("1. 小明 (10-6/3)*3\n2. 小红 不会\n3. 小刚：（3+3）×（10-6）=24\n", json!({})),
        ("答案\n(10-6/3)*3\n不会\n(3+3)*(10-6)\n", json!({})),
        ("Class 3B\nName;Monday\nAmy;(10-6/3)*3\nBen;\nCal;(3+3)*(10-6)\n", json!({"Name": "Amy"})),
        ("Amy,(10-6/3)*3\nBen,no idea\nCal,(3+3)*(10-6)\n", json!({"1": "Amy"})),
        (
            "name,cards,answer\nAmy,10 6 3 3,(10-6/3)*3\nBen,,1\nCal,,(3+3)*(10-6)\n",
            json!({"name": "Amy", "cards": "10 6 3 3"}),
        ),
        (
            "{\"id\": 1, \"output\": \"(10-6/3)*3\"}\n{\"output\": [\"24\", \"(3+3)*(10-6)\"]}\n",
            json!({"id": 1}),
        ),
    ] {
        let run = feed("check 3 3 6 10 -i - --json", file);
        assert_eq!(column(&run.rows(), "correct"), json!([true, false, true]), "{file}{}", run.out);
        assert_eq!(run.rows()[0]["row"], row);
    }
    let other = feed("check 3 3 6 10 -i -", "cards,answer\n1 2 3 4,1*2*3*4\n");
    assert!(other.code == 2 && other.err.contains("another hand"), "{}", other.err);
}

#[test]
fn a_sheets_questions_are_marked_under_its_rules() {
    for (flags, answer, verdict) in [
        ("1 2 8 3", "(1-2)*(3-8)", "wrong_value"),
        ("1 2 8 3 --rules school", "(1-2)*(3-8)", "step_not_allowed"),
        ("-3 2 2 -2 --rules signed", "(-3)*2*(2-(-2))", "correct"),
        ("5 2 1 1 --ops +-*/^ --keep-order", "5^2-1*1", "correct"),
        ("5 2 1 1 --ops +-*/^ --keep-order", "1*5^2-1", "wrong_order"),
    ] {
        for format in ["csv", "json"] {
            let blank = feed(&format!("worksheet {flags} --format {format}"), "").out;
            let filled = blank
                .replace(",,\n", &format!(",Amy,{answer}\n"))
                .replace(":\"\"", &format!(":\"{answer}\""));
            let row = feed("check -i - --json", &filled).row();
            assert_eq!(row["verdict"], verdict, "{filled}{row}");
        }
    }
}

fn verdicts(command: &str, table: &str) -> Value {
    column(&feed(&format!("check {command} -i - --json"), table).rows(), "verdict")
}

#[test]
fn a_file_may_give_the_targets_of_one_hand() {
    let by_row = "name,target,answer\nAmy,10,1+2+3+4\nAmy,24,1*2*3*4\n";
    assert_eq!(verdicts("1 2 3 4", by_row), json!(["correct", "correct"]));
    let chosen = by_row.replace("target", "n");
    assert_eq!(verdicts("1 2 3 4 --target-column n", &chosen), json!(["correct", "correct"]));
    assert_eq!(feed("check 1 2 3 4 -t 24 -i -", by_row).code, 2);
    assert!(feed("check -i -", by_row).err.contains("no column for the cards"));
    for header in ["Name,Make 1,Make 2,Make 24", "姓名,算出1,算出2,算出24", "Name,= 1,= 2,4 4 4 4 = 24"]
    {
        let grid = format!("{header}\nAmy,44/44,4/4+4/4,4*4\n");
        assert_eq!(verdicts("4 4 4 4 --rules fours", &grid), json!(["correct", "correct", "missing_cards"]));
    }
}

#[test]
fn every_question_counts_and_only_pupils_do() {
    let table = "Name,3 3 6 10,Make 24 with 1 5 5 5\nAmy,(10-6/3)*3,24\nBen,(10-6/3)*3,\nAverage,1,0\n";
    assert_eq!(verdicts("", table), json!(["correct", "extra_cards", "correct", "no_answer"]));
}

#[test]
fn a_second_header_starts_other_questions() {
    let classes = "Name,3 3 6 10\nAmy,(10-6/3)*3\n\nName,1 2 3 4,4 6 1 1\nBen,1*2*3*4,4*6*1*1\n";
    assert_eq!(verdicts("", classes), json!(["correct", "correct", "correct"]));
}

#[test]
fn no_pupil_is_taken_for_a_header_or_a_total() {
    assert_eq!(verdicts("3 3 6 10", "Ben,I cannot make 24\nAmy,(10-6/3)*3\n").as_array().unwrap().len(), 2);
    assert_eq!(verdicts("1 2 3 4", "Name,Make 10\nAmy,1+2+3+4\n"), json!(["correct"]));
    assert_eq!(verdicts("", "Name,4 6 1 1\nSum,4*6*1*1\nMean,4*6\n"), json!(["correct", "missing_cards"]));
}
