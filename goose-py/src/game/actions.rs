//! What the host can do between throws.

use goose_core::{Action, RecordedGame};
use pyo3::prelude::*;

use super::{EventList, Game};
use crate::{
    arguments::{Given, integer, signed},
    errors::PlayError,
};

#[pymethods]
impl Game {
    /// Applies an effect to any piece that is racing, as a card would. Returns the events.
    ///
    /// to     the piece is placed on this square
    /// by     it is placed so many squares on, or back if negative
    /// lands  whether the special square on which it is placed acts
    /// skip   how many turns the player misses; with hold, at most
    /// hold   the piece is held until it is relieved
    /// free   the piece's wait ends
    /// fee    what the player pays into the pool or, if negative, is paid from it
    ///
    /// It is recorded like a throw, and leaves the dice to come as they were. An
    /// impossible action raises PlayError.
    ///
    /// >>> game = Game()
    /// >>> [event.kind for event in game.act(1, to=31, lands=True)]  # into the well
    /// ['acted', 'moved', 'held']
    #[pyo3(signature = (
        seat, *, to = None, by = None, lands = false, skip = 0, hold = false, free = false, fee = 0,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn act<'py>(
        &self,
        seat: &Bound<'py, PyAny>,
        to: Given<'_, '_>,
        by: Given<'_, '_>,
        lands: bool,
        #[pyo3(from_py_with = turns_to_skip)] skip: u32,
        hold: bool,
        free: bool,
        #[pyo3(from_py_with = signed_fee)] fee: i32,
    ) -> EventList<'py> {
        let (py, seat) = (seat.py(), integer::<_, PlayError>(seat, "seat")?);
        let mut action =
            Action::new().lands(lands).skip(skip).hold(hold).free(free).fee(fee.into());
        action.to = to.map(|to| integer::<_, PlayError>(to, "to")).transpose()?;
        action.by = by.map(|by| signed(by, "by")).transpose()?;
        self.play_input(py, 0, |record| record.act(seat, action))
    }

    /// Ends the turn of the player to move without a throw, and returns the events.
    ///
    /// A card that is due lapses.
    fn pass_turn<'py>(&self, py: Python<'py>) -> EventList<'py> {
        self.play_input(py, 0, RecordedGame::pass_turn)
    }

    /// Takes a player out of the game, and returns the events. The last one racing wins.
    ///
    /// >>> game = Game()
    /// >>> [event.kind for event in game.leave(0)], game.winner
    /// (['left', 'won'], 1)
    fn leave<'py>(&self, seat: &Bound<'py, PyAny>) -> EventList<'py> {
        let (py, seat) = (seat.py(), integer::<_, PlayError>(seat, "seat")?);
        self.play_input(py, 0, |record| record.leave(seat))
    }
}

fn turns_to_skip(skip: &Bound<'_, PyAny>) -> PyResult<u32> {
    integer::<_, PlayError>(skip, "skip")
}

fn signed_fee(fee: &Bound<'_, PyAny>) -> PyResult<i32> {
    signed(fee, "fee")
}
