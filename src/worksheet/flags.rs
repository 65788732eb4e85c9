//! The two rule and deck flags that mean more on a worksheet, read and written.

use super::options::{Layout, WorksheetOptions};
use super::request::{Request, STARTER_SIZE};
use crate::core::{Game, Intermediates, Preset};
use crate::syntax::{Choice, FlagError, FlagErrorKind, GameFlags};

/// The game of `flags`. To state `--intermediates fractions` is to ask for hands that need them,
/// which this notes in `options`.
pub fn read_game(flags: &GameFlags, options: &mut WorksheetOptions) -> Result<Game, FlagError> {
    let game = flags.game()?;
    if options.layout == Layout::Starters && flags.size.is_some() && game.size != STARTER_SIZE {
        let kind = FlagErrorKind::Conflict("size");
        return Err(FlagError { flag: "layout", value: options.layout.name().into(), kind });
    }
    if let (Layout::Targets, Some(_)) = (options.layout, &flags.target) {
        let kind = FlagErrorKind::Conflict("target");
        return Err(FlagError { flag: "layout", value: options.layout.name().into(), kind });
    }
    if let (Layout::Targets, Some(range), 1) = (options.layout, &flags.targets, game.targets.count()) {
        return Err(FlagError { flag: "targets", value: range.clone(), kind: FlagErrorKind::OneTarget });
    }
    options.deal.avoid_fractions = flags.intermediates.is_none();
    Ok(game)
}

/// Flags that [`read_game`] reads as the request's game. `game` is that game as it was given.
pub(crate) fn write_game(game: &Game, request: &Request<'_>) -> GameFlags {
    let mut flags = GameFlags::of(game);
    if request.options.deal.avoid_fractions {
        // To name fractions would be to ask for them, and the default preset allows them unasked.
        if flags.intermediates.as_deref() == Some(Intermediates::Fractions.name()) {
            flags = GameFlags::overriding(Preset::default(), game);
        }
    } else if game.rules.intermediates == Intermediates::Fractions {
        flags.intermediates = Some(Intermediates::Fractions.name().into());
    }
    flags.target.take_if(|_| request.layout == Layout::Targets);
    flags.size.take_if(|_| request.layout == Layout::Starters);
    flags
}
