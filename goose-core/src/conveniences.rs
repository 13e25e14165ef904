//! What Python and JavaScript both do for a user who has not said.

use crate::{game::Status, play_error::PlayError, record::RecordedGame, rules::Rules};

/// Two, if the rules allow it.
pub fn usual_players(rules: &Rules) -> usize {
    2.clamp(rules.min_players(), rules.max_players())
}

/// Throws the game's own dice to the end, or `throws` times, and draws the cards that fall due.
///
/// # Errors
///
/// The game has no seed, or its record is full.
pub fn play_out(record: &mut RecordedGame, throws: u64) -> Result<Status, PlayError> {
    let last = record.game().throws().saturating_add(throws);
    while record.game().to_move().is_some() {
        match record.game().deck() {
            Some(_) if throws > 0 => record.pick(None)?,
            None if record.game().throws() < last => record.throw()?,
            _ => break,
        };
    }
    Ok(record.game().status())
}
