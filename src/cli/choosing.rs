//! Which puzzles `deal`, `play` and `worksheet` draw.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::batch;
use super::context::Context;
use super::outcome::{Failure, note};
use crate::batch::reader::Reader;
use crate::deal::{DealError, DealOptions, Key};
use crate::text::{Describe, command as words, quoted};

/// A seed that is picked for the user is short enough to copy by hand.
const PICKED_SEEDS: u64 = 1_000_000_000;

/// Why a deal ended, as the end of the command.
pub(super) fn failure(error: DealError, context: &Context) -> Failure {
    match error {
        DealError::Stopped(stopped) => stopped.into(),
        error => context.refuse()(error),
    }
}

/// The options. With no `--seed` it picks one, which [`announce`] should tell the user.
pub(super) fn deal_options(context: &Context) -> Result<DealOptions, Failure> {
    let mut deal = context.options.dealing().map_err(context.refuse())?;
    deal.seed = context.options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % PICKED_SEEDS);
    for path in &context.options.exclude {
        read_keys(path, &mut deal.exclude, context)?;
    }
    Ok(deal)
}

/// Says `seed` on standard error, if the user did not give it.
pub(super) fn announce(seed: u64, context: &Context) {
    if context.options.seed.is_none() {
        note(&words::same_again(seed, context.lang));
    }
}

/// A bad line ends the command, since passing over it could leak a test puzzle.
fn read_keys(path: &Path, keys: &mut HashSet<Key>, context: &Context) -> Result<(), Failure> {
    let (lang, name) = (context.lang, quoted(&path.to_string_lossy(), context.lang));
    let columns = context.options.columns(false).map_err(context.refuse())?;
    let mut is_empty = true;
    for row in batch::open(path, Reader::of_exclusions(context.game.clone(), columns), lang)? {
        let row = row
            .map_err(|error| Failure::Input(words::in_file(&name, error.describe_with_flags(lang), lang)))?;
        is_empty = false;
        let key = Key::of(&row.puzzle);
        keys.insert(if row.has_target { key } else { key.without_target() });
    }
    if is_empty {
        note(&words::nothing_to_exclude(name, lang));
    }
    Ok(())
}
