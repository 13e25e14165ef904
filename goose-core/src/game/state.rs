//! The part of a game that inputs change.

use super::events::{Events, Told, Usual};
use crate::{
    board::Board,
    engine::{Input, Ledger, Position, play_if_plain, play_in_full},
    roll::Roll,
    seat::MAX_PLAYERS,
    square::Square,
    word::words,
};

words! {
    /// Whether a game goes on. It displays as `playing`, `won` or `draw`.
    #[non_exhaustive]
    Status {
        /// Somebody is to throw, or to take a card.
        Playing = "playing",
        /// It is over, and has a winner.
        Won = "won",
        /// Every piece is held without limit and alone, so nobody can ever throw.
        Draw = "draw",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub position: Position,
    pub ledger: Ledger,
    /// The position's squares again, in the public type, so that they can be lent as a slice.
    pub squares: [Square; MAX_PLAYERS],
}

impl State {
    #[inline]
    pub fn new(position: Position, ledger: Ledger) -> Self {
        Self { position, ledger, squares: position.squares.map(Square::from) }
    }

    /// Plays an input that has been checked.
    #[inline(always)]
    pub fn play(&mut self, board: &Board, input: Input) -> Events {
        match input {
            Input::Roll(roll) => self.throw(board, roll),
            _ => self.tell_in_full(board, input, Roll::NONE),
        }
    }

    #[inline(always)]
    pub fn throw(&mut self, board: &Board, roll: Roll) -> Events {
        let (seat, mut usual) = (self.position.mover(), Usual::NOTHING);
        if play_if_plain(board, &mut self.position, roll, &mut (&mut self.ledger, &mut usual)) {
            self.squares[seat] = self.position.squares[seat].into();
            return usual.into_events(seat, roll);
        }
        self.tell_in_full(board, Input::Roll(roll), roll)
    }

    #[inline(always)]
    fn tell_in_full(&mut self, board: &Board, input: Input, roll: Roll) -> Events {
        let (mut seat, mut told) = (self.position.mover(), Told::NOTHING);
        if let Input::Act(..) | Input::Leave(_) = input {
            // The turns that are missed after these begin with the mover's own.
            seat = (seat + MAX_PLAYERS - 1) % MAX_PLAYERS;
        }
        self.play_in_full(board, input, &mut told);
        told.into_events(seat, roll)
    }

    #[inline(never)]
    fn play_in_full(&mut self, board: &Board, input: Input, told: &mut Told) {
        play_in_full(board, &mut self.position, input, &mut (&mut self.ledger, told));
        self.squares = self.position.squares.map(Square::from);
    }

    /// Plays such an input for its outcome alone.
    #[cfg(feature = "alloc")]
    pub fn replay(&mut self, board: &Board, input: Input) {
        crate::engine::play(board, &mut self.position, input, &mut self.ledger);
        self.squares = self.position.squares.map(Square::from);
    }
}
