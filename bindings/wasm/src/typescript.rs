//! Writes the page's types from the engine's own. `scripts/generate` runs it.

#![expect(dead_code, reason = "its structs are described and never made")]

use std::collections::BTreeMap;
use std::{env, fs};

use make24::api::options::on_page;
use make24::api::{CheckRow, GameOption, HintRow, Kind, MergeRow, RateRow, SubsetsRow, TraceFields, TreeRow};
use make24::{Expr, Ops, Preset, Rules};
use strum::VariantNames;
use ts_rs::{Config, TS, TypeVisitor};

use crate::ideas::Ideas;
use crate::marks::Marks;
use crate::play::{Dealt, Table};
use crate::request::Request;
use crate::sheets::Printed;
use crate::shown::{Shown, ShownGame};
use crate::study::{Reached, Solved};
use crate::tricks::Trick;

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
    game: ShownGame,
    read: Shown<'static>,
    solve: Solved,
    targets: Reached,
    rate: RateRow,
    check: Checked,
    tree: TreeRow<'static>,
    merge: MergeRow<'static>,
    subset: SubsetsRow<'static, ()>,
    worksheet: Printed<'static>,
    mark: Marks,
    deal: Option<Dealt<'static>>,
    position: Table<'static>,
    hint: Option<HintRow>,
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

/// The table of operators. Each has a `pattern`, which is how the library prints it on `a` and `b`.
fn operators() -> String {
    let mut rules = Rules::default();
    rules.ops = Ops::ALL;
    let mut text = String::from("export const OPERATORS = [\n");
    for op in Ops::ALL.iter() {
        let example = Expr::join(&rules, op, &Expr::card(4), &Expr::card(2)).unwrap().pretty();
        let pattern = example.replace('4', "a").replace('2', "b").replace('²', "^b");
        let (name, ascii, unary, basic) = (op.name(), op.ascii(), op.is_unary(), Ops::BASIC.contains(op));
        text += &format!(
            "  {{ name: {name:?}, ascii: {ascii:?}, pattern: \"{pattern}\", unary: {unary}, basic: {basic} }},\n"
        );
    }
    text + "] as const;\n"
}

fn types() -> String {
    let mut found = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    found.visit::<Request>();
    found.visit::<Replies>();
    let head = [
        "// Written by scripts/generate from bindings/wasm. Numbers are exact, as text: \"8/3\", \"-5\".\n"
            .into(),
        operators(),
        "export type OpName = (typeof OPERATORS)[number][\"name\"];\n".into(),
        format!("export const PRESETS = {:?} as const;\n", Preset::VARIANTS),
        format!("export const TRICKS = {:?} as const;\n", Trick::VARIANTS),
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
