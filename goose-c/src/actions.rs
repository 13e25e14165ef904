//! What the host of a game can do between throws.

use std::mem::MaybeUninit;

use goose_core::{Action, RecordedGame};

use crate::{boundary::*, error::*, events::goose_events, game::*};

/// An effect that the host makes up. Zero it, and set what shall happen.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_action {
    /// What the player pays into the pool or, if negative, is paid from it.
    pub fee: i64,
    /// Whether `to` is set.
    pub has_to: i32,
    /// The piece is placed on this square.
    pub to: i32,
    /// The piece is placed so many squares on, or back if negative, at most to the start or finish.
    pub by: i32,
    /// Whether the special square on which it is placed acts.
    pub lands: i32,
    /// How many turns the player misses; with `hold`, at most.
    pub skip: i32,
    /// Whether the piece is held until it is relieved.
    pub hold: i32,
    /// Whether the piece's wait ends.
    pub free: i32,
    /// Zero.
    pub reserved: [u32; 11],
}

impl goose_action {
    fn to_core(self) -> Result<Action> {
        let Self { fee, has_to, to, by, lands, skip, hold, free, reserved } = self;
        check_reserved(&reserved)?;
        let mut action = Action::new().lands(lands != 0).hold(hold != 0).free(free != 0).fee(fee);
        if has_to != 0 {
            action = action.to(unsigned(to, "to", GOOSE_ERROR_ACTION)?);
        } else if to != 0 {
            return Err(Failure::new(GOOSE_ERROR_ACTION, "`to` is given, but `has_to` is 0"));
        }
        Ok(unless_zero(action, Action::by, by).skip(unsigned(skip, "skip", GOOSE_ERROR_ACTION)?))
    }
}

fn seat_in(record: &RecordedGame, seat: i32) -> Result<usize> {
    seat_among(seat, record.game().players())
}

/// Applies an effect to any racing piece, as a card would. The dice to come stay as they were.
/// `events` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn goose_game_act(
    game: Option<&mut goose_game>,
    seat: i32,
    action: Option<&goose_action>,
    events: Option<&mut MaybeUninit<Box<goose_events>>>,
) -> i32 {
    guard(|| {
        play(game, events, |record| {
            let action = required(action, "action")?.to_core()?;
            Ok(record.act(seat_in(record, seat)?, action)?)
        })
    })
}

/// Ends the turn of the player to move, without a throw. A card that is due lapses. `events` may be
/// NULL.
#[unsafe(no_mangle)]
pub extern "C" fn goose_game_pass_turn(
    game: Option<&mut goose_game>,
    events: Option<&mut MaybeUninit<Box<goose_events>>>,
) -> i32 {
    guard(|| play(game, events, |record| Ok(record.pass_turn()?)))
}

/// Takes a player out of the game. The last one racing wins. `events` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn goose_game_leave(
    game: Option<&mut goose_game>,
    seat: i32,
    events: Option<&mut MaybeUninit<Box<goose_events>>>,
) -> i32 {
    guard(|| play(game, events, |record| Ok(record.leave(seat_in(record, seat)?)?)))
}
