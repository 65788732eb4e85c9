//! The commands that `README*.md` and `docs/*.md` show, run by `sh` in a scratch folder.
//!
//! How an example is written:
//! - In a `console` block, a command is one line after `$ `. The lines below it are its output and errors, exactly,
//!   where a line with only `…` or `⋮` stands for any number of lines.
//! - A command shown without output, or in an `sh`, plain or indented block, need only end with 0 or 1.
//! - Only commands that run `make24` or `cat` are tried. Put one that is slow or needs a terminal in a `text` block.
//! - The locale is C, so Chinese output needs `--lang zh`. Standard input is empty.
//! - A page's commands share a folder, which starts with the files of `SAMPLES`.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use crate::{Folder, finish};

const SAMPLES: [(&str, &str); 3] = [
    ("hands.csv", "cards,target\n3 3 8 8,24\n1 1 1 1,24\n2 5 6 6,17\n"),
    ("hands.txt", "3 3 8 8\n1 1 1 1\n2 5 6 6 = 17\n"),
    ("outputs.jsonl", "{\"nums\": [4, 4, 6, 8], \"target\": 24, \"output\": \"Answer: (4+8)*(6-4)\"}\n"),
];

struct Example<'a> {
    line: usize,
    command: String,
    shown: Vec<&'a str>,
}

/// Whether `command` runs make24 or shows a file. Others, such as `pip`, are tested where they belong.
fn is_ours(command: &str) -> bool {
    command.starts_with("cat ") || command.split(" | ").any(|stage| stage.starts_with("make24 "))
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let (mut examples, mut block) = (Vec::<Example>::new(), None);
    for (line, text) in (1..).zip(page.lines()) {
        let command = match (block, text.strip_prefix("```")) {
            (_, Some(kind)) => {
                block = block.xor(Some(kind));
                None
            }
            (Some("console"), _) if !text.starts_with("$ ") => {
                examples.last_mut().expect("a console block starts with a command").shown.push(text);
                None
            }
            (Some("console"), _) => text.strip_prefix("$ "),
            (Some("sh" | ""), _) => Some(text),
            (Some(_), _) => None,
            (None, _) => text.strip_prefix("    "),
        };
        let command = command.map(|command| command.replace("cargo run --release -- ", "make24 "));
        examples.extend(command.map(|command| Example { line, command, shown: Vec::new() }));
    }
    examples.retain(|example| is_ours(&example.command));
    examples
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["…" | "⋮", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

/// What is wrong with `example`, if anything.
fn fault(example: &Example, folder: &Folder) -> Option<String> {
    let binaries = Path::new(env!("CARGO_BIN_EXE_make24")).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1\n{}", example.command)]).current_dir(&folder.0);
    shell.env("PATH", format!("{binaries}:{}", env::var("PATH").unwrap())).env("LC_ALL", "C");
    let run = finish(shell.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap());
    let is_right = match &example.shown[..] {
        [] => run.code <= 1,
        shown => matches(shown, &Vec::from_iter(run.out.lines())),
    };
    (!is_right).then(|| format!("`{}` ends with {} and prints\n{:.2000}", example.command, run.code, run.out))
}

/// How many examples the page has, and the faults of those that are wrong.
fn try_page(path: &Path) -> (usize, Vec<String>) {
    let (page, folder) = (fs::read_to_string(path).unwrap(), Folder::new());
    SAMPLES.iter().for_each(|(name, text)| folder.write(name, text));
    let examples = examples(&page);
    let placed = |example: &Example| {
        Some(format!("{}:{}: {}", path.display(), example.line, fault(example, &folder)?))
    };
    (examples.len(), examples.iter().filter_map(placed).collect())
}

#[test]
fn every_example_runs_as_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = |folder: &str, prefix: &'static str| {
        let paths = fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
        paths.filter(move |path| {
            let name = path.file_name().unwrap().to_string_lossy();
            name.starts_with(prefix) && name.ends_with(".md")
        })
    };
    let tried: Vec<_> = thread::scope(|scope| {
        let pages = pages(".", "README").chain(pages("docs", ""));
        let threads: Vec<_> = pages.map(|path| scope.spawn(move || try_page(&path))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let (counts, faults): (Vec<_>, Vec<_>) = tried.into_iter().unzip();
    assert!(faults.concat().is_empty(), "\n{}", faults.concat().join("\n"));
    assert!(counts.iter().sum::<usize>() >= 20, "the examples were not found");
}

#[test]
fn a_wrong_example_is_caught() {
    let page = "```console\n$ make24 4 6\n6 × 4 = 25\n$ make24 2 4 6 8 --all\n…\n0 solutions\n```\n\n    make24 --frob\n";
    assert_eq!(examples(page).iter().filter_map(|example| fault(example, &Folder::new())).count(), 3);
}
