//! The one check that every rule set passes, however it was made.

use super::{
    Rules, dead_ends,
    error::{Cause, RulesError, within},
};
use crate::{
    board::{Board, Collision, Kind, Opening},
    seat::MAX_PLAYERS,
    square::{MAX_SQUARE, Square, SquareSet},
    tokens::MAX_AMOUNT,
};

/// Checks all but the squares and openings, whose messages rely on a sound start and finish.
pub(super) fn settings(board: &Board) -> Result<(), RulesError> {
    let (start, finish) = (board.start, within("finish", board.finish, 1..=MAX_SQUARE)?);
    if start >= finish {
        return Err(Cause::StartNotBelowFinish { start, finish }.at_key("start"));
    }
    within("radix", board.radix, 2..=16)?;
    let min = within("min_players", board.min_players, 1..=MAX_PLAYERS)?;
    let max = within("max_players", board.max_players, 1..=MAX_PLAYERS)?;
    if min > max {
        return Err(Cause::MinAboveMaxPlayers { min, max }.at_key("min_players"));
    }
    if !board.shared_start && board.collision != Collision::Block {
        return Err(Cause::UnsharedStartWithoutBlock.at_key("shared_start"));
    }
    if let Some(stakes) = board.stakes {
        within("stakes.ante", stakes.ante, 0..=MAX_AMOUNT)?;
        within("stakes.fee", stakes.fee, 0..=MAX_AMOUNT)?;
        for (key, amount) in
            [("stakes.displaced", stakes.displaced), ("stakes.mover", stakes.mover)]
        {
            if within(key, amount, 0..=MAX_AMOUNT)? != 0 && board.collision != Collision::Swap {
                return Err(Cause::SwapFeeWithoutSwap.at_key(key));
            }
        }
    }
    #[cfg(feature = "alloc")]
    text("name", board.text.name())?;
    Ok(())
}

/// Checks the rest of a board whose [`settings`] have passed. The other arguments say which
/// squares and whether the geese are the designer's own, and not inherited.
pub(super) fn accept(
    mut board: Board,
    described: SquareSet,
    own_geese: bool,
) -> Result<Rules, RulesError> {
    for at in 0..=MAX_SQUARE {
        place(&board, at, described.contains(at), own_geese)?;
        effect(&board, at).map_err(|error| error.at_square(at))?;
        // A goose's kind goes without saying, and equal rules must be stored alike.
        let cell = &mut board.cells[at as usize];
        if cell.goose {
            cell.kind = Kind::Other;
        }
    }
    board.openings.iter().try_for_each(|listed| opening(&board, listed))?;
    board.eventful =
        core::array::from_fn(|at| board.cells[at].is_special() || at == board.finish as usize);
    board.live = dead_ends::live_squares(&board);
    if let Some(at) = dead_ends::last_reachable_dead_end(&board) {
        return Err(RulesError::from(Cause::DeadEnd).at_square(at));
    }
    #[cfg(feature = "alloc")]
    let board = board.into();
    Ok(Rules(board))
}

fn place(board: &Board, at: Square, described: bool, own_geese: bool) -> Result<(), RulesError> {
    let (start, finish, square) = (board.start, board.finish, board.info(at));
    let (key, own) = match square.goose {
        _ if start < at && at < finish => return Ok(()),
        true => ("geese", own_geese),
        false if described || square.is_special() || square.label.is_some() => {
            ("squares", described)
        }
        false => return Ok(()),
    };
    let cause = if own {
        Cause::NotInside { start, finish }
    } else {
        Cause::InheritedNotInside { start, finish }
    };
    Err(cause.at(at, key))
}

fn effect(board: &Board, at: Square) -> Result<(), RulesError> {
    let cell = board.cell(at);
    if let Some(to) = cell.to.map(Square::from) {
        if within("to", to, board.start..=board.finish)? == at {
            return Err(Cause::JumpToItself.at_key("to"));
        }
    }
    if cell.again && (cell.skip > 0 || cell.hold) {
        return Err(Cause::AgainWithWait.at_key("again"));
    }
    if cell.goose && cell.is_special() {
        return Err(Cause::SpecialGoose.at_key("geese"));
    }
    #[cfg(feature = "alloc")]
    text("label", board.text.label(at).unwrap_or_default())?;
    let remedy = match cell.kind {
        _ if cell.is_special() => return Ok(()),
        Kind::Other => return Ok(()),
        Kind::Goose if cell.goose => return Ok(()),
        Kind::Goose => "list it in geese, or give it a to",
        Kind::Inn => "give it a skip, or clear = true",
        Kind::Well | Kind::Prison => "give it hold = true or a skip, or clear = true",
        Kind::Bridge | Kind::Maze | Kind::Death | Kind::Dice | Kind::Ladder | Kind::Snake => {
            "give it a to, or clear = true"
        }
    };
    Err(Cause::KindWithoutEffect { kind: cell.kind, remedy }.at_key("kind"))
}

fn opening(board: &Board, Opening { dice: roll, to }: Opening) -> Result<(), RulesError> {
    let (start, finish, dice) = (board.start, board.finish, board.dice);
    if dice.check(roll).is_err() {
        return Err(Cause::OpeningNotThrowable { roll, dice }.at_key("openings"));
    }
    if to <= start || to > finish {
        return Err(Cause::OpeningOffBoard { roll, to, start, finish }.at_key("openings"));
    }
    Ok(())
}

#[cfg(feature = "alloc")]
fn text(key: &'static str, text: &str) -> Result<(), RulesError> {
    use crate::board::MAX_TEXT_CHARS;

    match text.chars().nth(MAX_TEXT_CHARS) {
        Some(_) => Err(Cause::TextTooLong(MAX_TEXT_CHARS).at_key(key)),
        None => Ok(()),
    }
}
