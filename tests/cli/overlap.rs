//! An output that is also an input, or another output, is refused.
#![cfg(unix)]

use std::process::{Command, Stdio};

use crate::{Folder, Run, finish};

const USED: &str = "3 3 8 8\n";

/// Runs `script` in a shell, beside the file `used`, two links to it and a link to its folder.
fn shell(script: &str) -> (Folder, Run) {
    let folder = Folder::new();
    folder.write("used", USED);
    let script = format!("ln -s used soft; ln used hard; ln -s . here; exec \"$0\" {script}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_make24")]).current_dir(&folder.0).env("LC_ALL", "C");
    let run =
        finish(shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    (folder, run)
}

#[test]
fn a_file_in_use_is_not_written_under_any_name() {
    for job in [
        "deal --exclude used -o @",
        "deal --exclude /dev/null --exclude @ -o used",
        "deal --exclude - -o @ < used",
        "deal --exclude /dev/stdin -o @ < used",
        "deal --exclude used >> @",
        "deal --exclude used -o /dev/fd/3 3>> @",
        "worksheet --exclude used -o @",
        "explain -o @ < used",
        "solve -i used >> @",
        "solve < used >> @",
        "rate -i used >> @",
        "targets -i used >> @",
        "check -i used >> @",
        "hint < used >> @",
        "play < used >> @",
        "census -o used --plot @",
        "census --plot used >> @",
        "census --list -o used >> @",
    ] {
        for name in ["used", "./used", "\"$PWD\"/used", "here/used", "soft", "hard"] {
            let (folder, run) = shell(&job.replace('@', name));
            assert!(run.code == 2 && run.err.contains("are the same file"), "{job}, {name}: {}", run.err);
            assert_eq!((folder.read("used").as_str(), folder.file_count()), (USED, 4), "{job}, {name}");
        }
    }
}

#[test]
fn two_outputs_cannot_be_one_new_file() {
    for name in ["new", "./new", "here/new"] {
        let (folder, run) = shell(&format!("census -o new --plot {name}"));
        assert!(run.err.contains(&format!("--output 'new' and --plot '{name}'")), "{}", run.err);
        assert_eq!((run.code, folder.file_count()), (2, 4));
    }
}

#[test]
fn files_that_lose_nothing_may_be_shared() {
    for job in [
        "deal --exclude used --exclude soft -o new < used",
        "deal > new 2>&1",
        "deal -o /dev/stdout > new",
        "deal -o /dev/fd/1 > new",
        "deal -o /dev/stderr 2> new",
        "census -o new --plot other",
        "census -o /dev/null --plot /dev/null",
    ] {
        let (folder, run) = shell(job);
        assert_eq!(run.code, 0, "{job}: {}", run.err);
        assert!(job.contains("/dev/null") || !folder.read("new").is_empty(), "{job}");
    }
}
