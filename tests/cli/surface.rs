//! Snapshots of what scripts rely on: the flags and the JSON fields.
//!
//! A snapshot may gain lines, and the help may be reworded. No command, flag, value or field may go, and
//! no field may change its type.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{Folder, command, pipe};

fn help(name: &str) -> String {
    pipe(command(&format!("{name} --help")).env("COLUMNS", "100"), b"").out
}

#[test]
fn help_of_every_command() {
    let overview = help("");
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    // A section that several commands share is spelt out once.
    let (mut first_users, mut all) = (BTreeMap::new(), String::new());
    for name in [""].into_iter().chain(names) {
        all += &format!("$ make24 {name} --help\n");
        for section in help(name).trim_end().split("\n\n") {
            all += &match *first_users.entry(section.to_owned()).or_insert(name) {
                first if first == name => format!("{section}\n\n"),
                first => format!("{} as in make24 {first}\n\n", section.lines().next().unwrap()),
            }
            .replace(" \n", "\n");
        }
    }
    insta::assert_snapshot!("help", all);
}

/// The types seen for each field, by its path.
type Fields = BTreeMap<String, BTreeSet<String>>;

/// The fields whose values are names that a script may compare.
const NAMES: [&str; 4] = [".event", ".method", ".op", ".stopped"];

fn note_fields(value: &Value, path: &str, fields: &mut Fields) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "integer",
        Value::String(_) if NAMES.iter().any(|name| path.ends_with(name)) => &value.to_string(),
        Value::String(_) => "string",
        Value::Array(items) => {
            return items.iter().for_each(|item| note_fields(item, &format!("{path}[]"), fields));
        }
        Value::Object(members) => {
            // The nodes of a tree are alike at every depth.
            let path = path.replace(".children[].children[]", ".children[]");
            return members
                .iter()
                .for_each(|(name, member)| note_fields(member, &format!("{path}.{name}"), fields));
        }
    };
    fields.entry(path[1..].to_owned()).or_default().insert(kind.to_owned());
}

/// For each kind of row, runs that between them show all its fields. Standard input follows a `<`.
const RUNS: [(&str, &[&str]); 13] = [
    (
        "solve",
        &[
            "3388 --all --steps --closest",
            "1/2 3 -t 1/7 --closest --steps",
            "1 2 3 4 5 6 7 -t 9999 --closest --steps --memory-limit 1",
            "solve < 3388\n3 x",
        ],
    ),
    ("explain_tree", &["explain 1 4 6", "explain 1 1 1 --depth 1", "explain 3388 --memory-limit 1"]),
    ("explain_merge", &["explain 1 4 6 --method merge", "explain 1 1 1 --method merge --depth 1"]),
    ("explain_subset", &["explain 1 4 6 --method subset", "explain 1 1 1 --method subset --depth 1"]),
    (
        "targets",
        &[
            "targets --solutions --first-missing < 1 2 3\n3 x",
            "targets 1 2 3 4 5 6 --first-missing --memory-limit 1",
        ],
    ),
    ("census", &["census --deck 1..4 --count", "census --deck 1x1,2..3", "census --memory-limit 1"]),
    ("census_list", &["census --deck 1..4 --count --solutions"]),
    (
        "check",
        &[
            "check 4468 --trace < 4+8=12 (left: 4 6 12)\n6+4=10\n10+12=23",
            "check 4 6 < <answer>4*6</answer>",
            "check 4 6 -a hello",
            "check 1 2 3 4 5 6 7 -t 9999 --memory-limit 1 < no solution",
            "check --trace < cards,answer\n4 6,4*6\n3 x,3",
        ],
    ),
    (
        "hint",
        &["hint 3388 --reveal 5", "hint 3388 --after 3+3", "hint 1 2 3 4 5 6 7 -t 9999 --memory-limit 1"],
    ),
    ("rate", &["rate < 3388\n1111\n3 x", "rate 1 2 3 4 5 6 7 -t 9999 --memory-limit 1"]),
    ("deal", &["deal -n 2 --seed 1 --rate --unsolvable 1/2"]),
    ("play", &["play --deck 1x1,4x1,6x1 --size 3 < 1+4\nundo\nhint\nhelp\n9\n1*4*6", "play < skip"]),
    ("worksheet", &["worksheet -n 1", "worksheet -n 1 -o sheet.html"]),
];

#[test]
fn json_fields_of_every_command() {
    let folder = Folder::new();
    for (name, runs) in RUNS {
        let mut fields = Fields::new();
        for run in runs {
            let (arguments, input) = run.split_once(" < ").unwrap_or((run, ""));
            let rows = pipe(command(arguments).arg("--json").current_dir(&folder.0), input.as_bytes()).rows();
            assert!(!rows.is_empty(), "{run}");
            rows.iter().for_each(|row| note_fields(row, "", &mut fields));
        }
        let lines = fields
            .into_iter()
            .map(|(path, kinds)| format!("{path}: {}\n", Vec::from_iter(kinds).join(" or ")));
        insta::assert_snapshot!(format!("json_{name}"), lines.collect::<String>());
    }
}
