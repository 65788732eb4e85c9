//! Users' text never brings a terminal what it would obey or hide.

use crate::{Folder, command, feed, pipe};

/// Direction controls, zero-width characters, a tag, a filler, and controls of both ranges.
const HIDDEN: &str = "\u{202e}\u{2067}\u{61c}\u{200b}\u{2064}\u{e0041}\u{3164}\u{1b}\u{9b}\u{7f}\u{2028}";

/// Commands with their input, where `@` stands for a hidden character.
const ECHOES: [(&str, &str); 17] = [
    ("check 4468 -a 4+4@+6+9", ""),
    ("check 4468 -a 4@^@4+6+8", ""),
    ("check 4468 --trace", "4+@8=12\n6-@4=3"),
    ("check --trace", "cards,answer\n4 4 6 8,4@+8=12; 6-4@=3\n"),
    ("check", "cards,a@,b@\n4 4 6 8,1,2\n"),
    ("hint 4468 --after 4@+9", ""),
    ("play --seed 1", "99@+1\n"),
    ("solve 1 x@y", ""),
    ("solve", "1 2 3 4\n1 x@y\n"),
    ("solve -i x@y", ""),
    ("solve 3388 --x@y", ""),
    ("solve 3388 --ops x@y", ""),
    ("solve 3388 --threads x@y", ""),
    ("deal -o x@y/out", ""),
    ("deal --exclude x@y", ""),
    ("worksheet -n 1 -o x@y.html", ""),
    ("worksheet -n 1 --title x@y --exclude used@", ""),
];

#[cfg(unix)]
#[test]
fn no_command_echoes_a_hidden_character() {
    let folder = Folder::new();
    for hidden in HIDDEN.chars() {
        let fill = |text: &str| text.replace('@', &hidden.to_string());
        folder.write(&fill("used@"), "3 3 8 8\n");
        for (job, input) in ECHOES {
            for style in ["--lang en", "--lang zh --json"] {
                let mut command = command(style);
                command.args(job.split(' ').map(fill)).current_dir(&folder.0);
                let run = pipe(&mut command, fill(input).as_bytes());
                let printed = run.out + &run.err;
                assert!(!printed.is_empty() && !printed.contains(hidden), "{job} {style}: {printed:?}");
            }
        }
    }
}

#[test]
fn the_mark_stays_under_its_place() {
    let wrong = feed("check 4468", "4+4\u{202e}+6+9");
    assert!(wrong.out.ends_with("  4+4\\u{202e}+6+9\n                ^\n"), "{}", wrong.out);
}

#[test]
fn json_keeps_the_character_in_an_escape() {
    let traced = feed("check 4468 --trace --json", "4+\u{202e}8=12\n6-4=2");
    assert!(traced.out.contains(r"4+\u202e8=12"), "{}", traced.out);
    assert_eq!(traced.row()["steps"][0]["text"], "4+\u{202e}8=12");
}
