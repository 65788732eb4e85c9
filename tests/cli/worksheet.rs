use make24::deal::{Shard, Split};
use make24::difficulty::Level;
use make24::worksheet::{Layout, Paper, WorksheetOptions, worksheet};
use make24::{Budget, Faces, Lang, Preset};

use crate::{Folder, run};

#[test]
fn every_flag_reaches_the_sheet() {
    let flags = "--layout cards --seed 3 --rules school -n 4 --copies 2 --level 1..3 \
                 --unsolvable 0.25 --split train --shard 1/2 --paper letter --lang zh --model 1 --rate --title 三年级";
    let mut options = WorksheetOptions::default();
    (options.layout, options.paper, options.title) = (Layout::Cards, Paper::Letter, Some("三年级".into()));
    (options.count, options.copies) = (Some(4), 2);
    let deal = &mut options.deal;
    (deal.seed, deal.levels, deal.unsolvable) = (3, Some(Level::ALL[0]..=Level::ALL[2]), 0.25);
    (deal.split, deal.shard, deal.rate) = (Some(Split::Train), Shard::new(1, 2).ok(), true);
    let html = worksheet(&Preset::School.game(Faces::default()), &options, Lang::Zh, &Budget::default());
    assert!(run(&format!("worksheet {flags}")).out == html.unwrap().replace("--shard I/N", "--shard 1/2"));
}

#[test]
fn the_footers_command_makes_the_sheet_again() {
    let folder = Folder::new();
    folder.write("used.txt", "1 2 3 4\n");
    let made = folder.run("worksheet --level 2 --exclude used.txt -o sheet.html");
    assert!(made.code == 0 && made.out.is_empty() && made.err.contains("--seed"), "{}", made.err);
    let sheet = folder.read("sheet.html");
    let text: String = sheet.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
    let command = &text[text.find("worksheet --layout").unwrap()..text.find(" --model 1").unwrap()];
    assert!(command.contains("--exclude used.txt") && folder.run(command).out == sheet, "{command}");
}

#[test]
fn a_sheet_that_cannot_be_made_leaves_no_file() {
    let folder = Folder::new();
    for (flags, code) in [
        ("--layout poster", 2),
        ("--layout starters --size 4", 2),
        ("--deck 1..2", 2),
        ("--rules countdown --time-limit 1ms", 3),
    ] {
        assert_eq!(folder.run(&format!("worksheet {flags} -o sheet.html")).code, code, "{flags}");
    }
    assert_eq!((folder.run("worksheet -o sheet.pdf").code, folder.file_count()), (2, 0));
}

#[test]
fn own_hands_are_printed_as_given_or_not_at_all() {
    let folder = Folder::new();
    folder.write("hands.txt", "Week 3\n1. 8 3 8 3\n2. 2 5 6 6 = 17\n3. 1 2 3 4\n");
    let listed = folder.run("worksheet -i hands.txt --format csv");
    let rows = "1,1,\"[8, 3, 8, 3]\",24,,\n1,2,\"[2, 5, 6, 6]\",17,,\n1,3,\"[1, 2, 3, 4]\",24,,\n";
    assert_eq!(
        (listed.out, listed.err),
        (format!("sheet,question,cards,target,name,answer\n{rows}"), String::new())
    );
    let made = folder.run("worksheet -i hands.txt --copies 3 --seed 1 --json").row();
    let html = made["html"].as_str().unwrap();
    assert!(
        html.contains("→ 17") && html.contains("need fractions") && html.contains("--copies 3 -i hands.txt")
    );
    assert_eq!((&made["questions"][8]["sheet"], &made["questions"][8]["question"]), (&3.into(), &3.into()));

    for (hands, causes) in [
        ("1 1 1 1\n1 2 3 4\n1 1 1 2\n", ["1 1 1 1; 1 1 1 2", "--unsolvable"]),
        ("1 2 3 4\n1 2 x 4\n1 2 3 y\n", ["line 2", "line 3"]),
        ("", ["no hands", "error"]),
    ] {
        folder.write("hands.txt", hands);
        let refused = folder.run("worksheet -i hands.txt -o sheet.html");
        assert!(
            refused.code == 2 && causes.iter().all(|cause| refused.err.contains(cause)),
            "{}",
            refused.err
        );
    }
    assert_eq!(folder.file_count(), 1);
    let allowed = run("worksheet 1 1 1 1 --unsolvable 1 --rate");
    assert!(allowed.out.contains("No solution") && allowed.err.contains("no stars"), "{}", allowed.err);
}

#[test]
fn a_range_of_targets_has_one_hand() {
    let year = run("worksheet 2027 --rules year --layout targets --targets 1..4 --format json");
    assert_eq!(year.puzzles(), [1, 2, 3, 4].map(|target| format!("[2,0,2,7] {target}")));
    let fours = run("worksheet 4 4 4 4 --layout targets -n 12");
    assert!(fours.err.starts_with("Targets that cannot be made: 2 of 12.") && !fours.err.contains("--seed"));
    assert!(fours.out.contains("<title>Make 1 to 12<") && fours.out.contains("<span>12 =</span>"));
    assert_eq!(fours.out.matches("No solution").count(), 2);
    assert_eq!(run("worksheet --layout targets -t 5").code, 2);
}
