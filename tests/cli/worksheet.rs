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
