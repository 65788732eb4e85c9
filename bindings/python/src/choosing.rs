//! The keywords that choose the puzzles of a deal.

use std::collections::HashSet;

use make24::Lang;
use make24::deal::{DealOptions, Key, Shard};
use make24::difficulty::Model;
use make24::text::{read_levels, read_shard, read_share, read_split};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{bad_input, wrong_type, wrong_value};
use crate::settings::Settings;
use crate::values::{Target, flag_text, string, switch, whole};

fn shard(value: &Bound<'_, PyAny>, lang: Lang) -> PyResult<Shard> {
    let typed = string("shard", value).ok().and_then(|text| read_shard(&text));
    let (index, count) = typed
        .or_else(|| value.extract::<[u64; 2]>().ok().map(Into::into))
        .ok_or_else(|| wrong_value("shard", "(index, count) or 'index/count'", value))?;
    Shard::new(index, count).map_err(|error| bad_input(&error, lang))
}

fn share(value: &Bound<'_, PyAny>) -> PyResult<f64> {
    let expected = "a share from 0 to 1, such as 0.2 or '20%'";
    match string("unsolvable", value) {
        Ok(text) => read_share(&text).ok_or_else(|| wrong_value("unsolvable", expected, value)),
        Err(_) => {
            let share = value.extract().ok().filter(|_| value.extract::<bool>().is_err());
            share.ok_or_else(|| wrong_type("unsolvable", expected, value))
        }
    }
}

/// The difficulty model of this number, or else the newest.
pub fn model(value: Option<&Bound<'_, PyAny>>) -> PyResult<Model> {
    let Some(value) = value else { return Ok(Model::default()) };
    let model = whole("model", 0, value)?.try_into().ok().and_then(Model::from_number);
    model.ok_or_else(|| wrong_value("model", "the number of a difficulty model of this version", value))
}

/// The keys of pairs of cards and a target. A hand with no target is left out at every target of the game.
fn exclusions(pairs: &Bound<'_, PyAny>, settings: &Settings) -> PyResult<HashSet<Key>> {
    let mut keys = HashSet::new();
    for pair in pairs.try_iter()? {
        let (cards, target): (Bound<'_, PyAny>, Target<'_>) = pair?.extract()?;
        let key = Key::of(&settings.puzzle(&cards, &target)?);
        keys.insert(if target.0.is_some() { key } else { key.without_target() });
        pairs.py().check_signals()?;
    }
    Ok(keys)
}

/// The keywords of a deal, and those of its game.
pub fn deal_options(options: &Bound<'_, PyDict>) -> PyResult<(DealOptions, Settings)> {
    let options = options.copy()?;
    let take = |name: &str| {
        let value = options.call_method1("pop", (name, options.py().None()))?;
        PyResult::Ok(Some(value).filter(|value| !value.is_none()))
    };
    let mut deal = DealOptions::default();
    deal.seed = take("seed")?.map_or(Ok(0), |seed| whole("seed", 0, &seed))?;
    deal.rate = take("rate")?.map_or(Ok(false), |rate| switch("rate", &rate))?;
    deal.model = model(take("model")?.as_ref())?;
    if let Some(level) = take("level")? {
        let refusal = || wrong_value("level", "from 1 to 5, or a range such as '2..4'", &level);
        deal.levels = Some(read_levels(&flag_text("level", &level)?).ok_or_else(refusal)?);
    }
    deal.unsolvable = take("unsolvable")?.as_ref().map_or(Ok(0.0), share)?;
    let (split, part, excluded) = (take("split")?, take("shard")?, take("exclude")?);
    let settings = Settings::of_game(Some(&options))?;
    if let Some(split) = split {
        let split = read_split(&string("split", &split)?);
        deal.split = Some(split.map_err(|error| bad_input(&error, settings.lang))?);
    }
    deal.shard = part.map(|part| shard(&part, settings.lang)).transpose()?;
    deal.exclude = excluded.map(|pairs| exclusions(&pairs, &settings)).transpose()?.unwrap_or_default();
    Ok((deal, settings))
}
