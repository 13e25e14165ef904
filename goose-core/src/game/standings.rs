//! Who is ahead.

use core::cmp::Reverse;

use super::Game;
use crate::seat::{MAX_PLAYERS, Seat};

/// A seat's place in the [standings](Game::standings).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Seats that are tied share a place, and the next places are left out: 1, 2, 2, 4.
    pub place: usize,
    /// Whose it is.
    pub seat: Seat,
}

impl Game {
    /// Every seat, the best first: those that have finished in their order, then those that are
    /// racing by their squares, and last those that have left.
    ///
    /// ```
    /// use goose_core::{Game, Rules, Setup};
    ///
    /// let game = Game::with_setup(Rules::classic(), Setup::new(3).positions([0, 20, 0]))?;
    /// assert!(game.standings().map(|each| (each.place, each.seat)).eq([(1, 1), (2, 0), (2, 2)]));
    /// # Ok::<(), goose_core::PlayError>(())
    /// ```
    pub fn standings(&self) -> impl ExactSizeIterator<Item = Standing> + Clone + use<> {
        let position = &self.state.position;
        let rank = |seat: Seat| {
            let finished = self.finishers().position(|finisher| finisher == seat);
            let square = position.racing.contains(seat).then_some(position.squares[seat]);
            (finished.unwrap_or(MAX_PLAYERS), Reverse(square))
        };
        let place =
            |seat| 1 + (0..self.players()).filter(|&other| rank(other) < rank(seat)).count();
        let mut standings: [_; MAX_PLAYERS] =
            core::array::from_fn(|seat| Standing { place: place(seat), seat });
        standings[..self.players()].sort_unstable_by_key(|each| (each.place, each.seat));
        standings.into_iter().take(self.players())
    }

    /// The seats whose pieces have reached the finish, in the order in which they did.
    pub fn finishers(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let finished = self.state.position.finished;
        self.state.ledger.finishers().filter(move |&seat| finished.contains(seat))
    }

    /// The seats whose players have [left](Self::leave). Their pieces are out of play.
    pub fn leavers(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let position = self.state.position;
        (0..self.players()).filter(move |&seat| position.has_left(seat))
    }
}
