//! A full disk, a closed pipe and Ctrl-C.
#![cfg(unix)]

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{io, thread};

use crate::{Folder, command, finish};

/// Each way to write the file `out`, with a job that is soon done.
const WRITERS: [&str; 6] = [
    "deal -n 500 -o out",
    "deal -n 500 --format csv -o out",
    "census --list -o out",
    "census --targets 1..50 --plot out",
    "explain 3388 --format svg -o out",
    "worksheet -o out",
];

fn folder_with_old_file() -> Folder {
    let folder = Folder::new();
    folder.write("out", "old");
    folder
}

#[test]
fn a_file_that_does_not_fit_leaves_the_old_one() {
    for job in WRITERS {
        // With its signal ignored, a limit on a file's size fails a write as a full disk does.
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {job} --lang en");
        let (folder, mut shell) = (folder_with_old_file(), Command::new("sh"));
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_make24")]).current_dir(&folder.0);
        let failed = finish(shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        assert!(failed.code == 2 && failed.err.contains("cannot write"), "{job}: {}", failed.err);
        assert_eq!((folder.read("out").as_str(), folder.file_count()), ("old", 1), "{job}");
        assert!(folder.run(job).code == 0 && folder.read("out").len() > 1024, "{job}");
    }
}

#[test]
fn ctrl_c_leaves_the_old_file() {
    for job in [
        "deal -n 1e9 --deck 1..1000 --unsolvable 1 --targets 1..1000 -o out",
        "census --deck 1..1000 --list -o out",
        "census --deck 1..1000 --json -o out",
        "census --deck 1..1000 --plot out",
        "explain 1 2 3 4 5 6 7 8 9 10 -t 231051 --method merge -o out",
        "worksheet --deck 1..1e9 --size 8 -n 500 -o out",
    ] {
        let folder = folder_with_old_file();
        let mut child = command(job).current_dir(&folder.0).spawn().unwrap();
        while folder.file_count() == 1 && child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(finish(child).code, 130, "{job}");
        assert_eq!((folder.read("out").as_str(), folder.file_count()), ("old", 1), "{job}");
    }
}

/// Every command, and the exit code of its answer.
const PRINTERS: [(&str, i32); 15] = [
    ("3388", 0),
    ("1111", 1),
    ("explain 1111", 1),
    ("explain 3388 --json --memory-limit 1", 3),
    ("targets 1111", 0),
    ("census", 0),
    ("census --list", 0),
    ("check 1111 -a 1+1", 1),
    ("hint 1111", 1),
    ("rate 1111", 1),
    ("deal --seed 1", 0),
    ("play --seed 1", 0),
    ("worksheet --seed 1", 0),
    ("completions bash", 0),
    ("--help", 0),
];

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_an_error() {
    for (job, _) in PRINTERS {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let failed = finish(command(job).stdout(full).spawn().unwrap());
        assert!(failed.code == 2 && failed.err.contains("cannot write the output"), "{job}: {}", failed.err);
    }
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    let folder = Folder::new();
    for (job, code) in PRINTERS.into_iter().chain([("census --deck 1..30 --list --plot plot.svg", 2)]) {
        let (_, closed) = io::pipe().unwrap();
        let ended = finish(command(job).current_dir(&folder.0).stdout(closed).spawn().unwrap());
        assert_eq!((ended.code, ended.err.is_empty()), (code, code < 2), "{job}: {}", ended.err);
    }
    assert_eq!(folder.file_count(), 0);
}
