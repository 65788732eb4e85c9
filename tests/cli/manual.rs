//! The manual: its commands are run by `sh` in a scratch folder, and its links are followed.
//!
//! How an example is written:
//! - In a `console` block, a command is one line after `$ `. The lines below it are its output and errors, exactly,
//!   where a line with only `…` or `⋮` stands for any number of lines.
//! - A command shown without output, or in an `sh`, plain or indented block, need only end with 0 or 1.
//! - Only commands that run `make24` or `cat` are tried. Put one that is slow or needs a terminal in a `text` block.
//! - The lines shown after the prompt `> ` are the command's standard input.
//! - The locale is Chinese for a page named `*.zh-CN.md`, and otherwise C.
//! - A page's commands share a folder. It starts with the files of `SAMPLES`, and with each block that has a file's
//!   name after its kind, such as `csv class.csv`.
#![cfg(unix)]

use std::path::{Path, PathBuf};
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

/// The name and the text of each file that the page shows.
fn files(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| {
        let (heading, text) = block.split_once('\n')?;
        Some((heading.split_once(' ')?.1, text))
    })
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["…" | "⋮", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

/// What is wrong with `example`, if anything.
fn fault(example: &Example, folder: &Folder, locale: &str) -> Option<String> {
    let binaries = Path::new(env!("CARGO_BIN_EXE_make24")).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1\n{}", example.command)]).current_dir(&folder.0);
    shell.env("PATH", format!("{binaries}:{}", env::var("PATH").unwrap())).env("LC_ALL", locale);
    let typed: Vec<_> = example.shown.iter().filter_map(|line| line.strip_prefix("> ")).collect();
    folder.write(".typed", &typed.join("\n"));
    let input = fs::File::open(folder.0.path().join(".typed")).unwrap();
    let run = finish(shell.stdin(input).stdout(Stdio::piped()).spawn().unwrap());
    let is_right = match &example.shown[..] {
        [] => run.code <= 1,
        shown => matches(shown, &Vec::from_iter(run.out.lines())),
    };
    (!is_right).then(|| format!("`{}` ends with {} and prints\n{:.2000}", example.command, run.code, run.out))
}

/// How many examples the page has, and the faults of those that are wrong.
fn try_page(path: &Path) -> (usize, Vec<String>) {
    let (page, folder) = (fs::read_to_string(path).unwrap(), Folder::new());
    SAMPLES.into_iter().chain(files(&page)).for_each(|(name, text)| folder.write(name, text));
    let locale = if path.to_string_lossy().ends_with(".zh-CN.md") { "zh_CN.UTF-8" } else { "C" };
    let examples = examples(&page);
    let placed = |example: &Example| {
        Some(format!("{}:{}: {}", path.display(), example.line, fault(example, &folder, locale)?))
    };
    (examples.len(), examples.iter().filter_map(placed).collect())
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries =
        ["", "docs", "docs/guide"].into_iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .collect()
}

/// The name by which a link reaches a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || letter == '-' || letter == '_').collect()
}

/// The links of `page`, which stands at `path`, that lead to no file or heading of this repository.
fn broken_links<'a>(path: &Path, page: &'a str) -> Vec<&'a str> {
    let leads_somewhere = |link: &str| {
        let (file, heading) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() { path.to_owned() } else { path.with_file_name(file) };
        let has_heading =
            |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == heading);
        if heading.is_empty() { target.exists() } else { fs::read_to_string(target).is_ok_and(has_heading) }
    };
    // What stands between backticks is code.
    let prose = page.split('`').step_by(2);
    let links =
        prose.flat_map(|text| text.split("](").skip(1)).filter_map(|rest| Some(rest.split_once(')')?.0));
    links.filter(|link| !link.starts_with("http") && !leads_somewhere(link)).collect()
}

#[test]
fn every_example_runs_as_shown() {
    let tried: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = pages().into_iter().map(|path| scope.spawn(move || try_page(&path))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let (counts, faults): (Vec<_>, Vec<_>) = tried.into_iter().unzip();
    assert!(faults.concat().is_empty(), "\n{}", faults.concat().join("\n"));
    assert!(counts.iter().sum::<usize>() >= 20, "the examples were not found");
}

#[test]
fn a_wrong_example_is_caught() {
    let page = "```console\n$ make24 4 6\n6 × 4 = 25\n$ make24 2 4 6 8 --all\n…\n0 solutions\n```\n\n    make24 --frob\n";
    assert_eq!(examples(page).iter().filter_map(|example| fault(example, &Folder::new(), "C")).count(), 3);
}

#[test]
fn every_link_leads_somewhere() {
    for path in pages() {
        assert_eq!(broken_links(&path, &fs::read_to_string(&path).unwrap()), [""; 0], "{}", path.display());
    }
}

#[test]
fn a_broken_link_is_caught() {
    let readme = Path::new(env!("CARGO_MANIFEST_DIR")).join("README.md");
    let page = "[a](#licence) [b](#nowhere) [`c`](src/nothing.rs) [d](src/lib.rs) `[4+8](6-4)`";
    assert_eq!(broken_links(&readme, page), ["#nowhere", "src/nothing.rs"]);
}
