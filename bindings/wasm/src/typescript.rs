//! Writes the page's types from the engine's own. `scripts/generate` runs it.

#![expect(dead_code, reason = "its structs are described and never made")]

use std::collections::BTreeMap;
use std::{env, fs};

use make24::api::options::on_page;
use make24::api::{CheckRow, GameOption, HintRow, Kind, MergeRow, RateRow, SubsetsRow, TraceFields, TreeRow};
use make24::{Op, Ops};
use ts_rs::{Config, TS, TypeVisitor};

use crate::play::{Dealt, Ideas, Table};
use crate::request::Request;
use crate::study::{Shown, Solved};

/// The page always asks for the steps.
#[derive(TS)]
struct Checked {
    #[ts(flatten)]
    row: CheckRow,
    #[ts(flatten)]
    trace: TraceFields,
}

/// Each call's reply.
#[derive(TS)]
struct Replies {
    read: Shown<'static>,
    solve: Solved,
    rate: RateRow,
    check: Checked,
    tree: TreeRow<'static>,
    merge: MergeRow<'static>,
    subset: SubsetsRow<'static, ()>,
    worksheet: String,
    deal: Option<Dealt<'static>>,
    position: Table<'static>,
    hint: HintRow,
    ideas: Ideas,
}

/// The declaration of each type that is visited and of all that it uses, by name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.0));
            self.1.insert(T::ident(&self.0), declaration);
            T::visit_dependencies(self);
        }
    }
}

/// The options of a call, and the names of a game's options, which an address has with hyphens.
fn options() -> String {
    let mut text = String::from("export type Request = Fields & {\n");
    for (name, definition) in on_page() {
        let value = match definition.kind {
            Kind::Switch => "boolean",
            Kind::Whole(..) | Kind::Seconds => "string | number",
            _ => "string",
        };
        text += &format!("  {name}?: {value};\n");
    }
    text += "};\n";
    for (list, are_switches) in [("VALUED_FLAGS", false), ("SWITCH_FLAGS", true)] {
        let options = GameOption::all().filter(|option| (option.kind == Kind::Switch) == are_switches);
        let names: Vec<_> = options.map(|option| option.name).collect();
        text += &format!("\nexport const {list} = {names:?} as const;\n");
    }
    text
}

fn types() -> String {
    let mut found = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    found.visit::<Request>();
    found.visit::<Replies>();
    let ops: Vec<_> = Ops::ALL.iter().map(Op::name).collect();
    let head = [
        "// Written by scripts/generate from bindings/wasm. Numbers are exact, as text: \"8/3\", \"-5\".\n"
            .into(),
        format!("export type OpName = \"{}\";\n", ops.join("\" | \"")),
        "/** The slot of a number, an operator, and the slot of another, where the result will lie. */"
            .into(),
        "export type Move = [number, OpName, number];\n".into(),
        options(),
    ];
    let text = head.into_iter().chain(found.1.into_values()).collect::<Vec<String>>().join("\n");
    text.replace(" \n", "\n")
}

#[test]
fn the_generated_types_are_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/engine/types.ts");
    if env::var_os("MAKE24_GENERATE").is_some() {
        fs::write(path, types()).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == types(), "{path} is stale: run scripts/generate");
}
