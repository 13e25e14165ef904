//! What the host of a game can do between throws.

use super::{
    event::{Event, PaymentCause},
    play::Play,
    position::{Phase, Position},
    route::Route,
    sink::Sink,
    turns::{self, misses_turn},
};
use crate::{
    board::{Board, Effect, Movement, Wait, setters},
    square::{Spot, Square},
    tokens::Tokens,
};

/// An effect that the host makes up, for [`Game::act`](crate::Game::act).
///
/// Each field has a method that sets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct Action {
    /// The piece is placed on this square.
    pub to: Option<Square>,
    /// The piece is placed so many squares on, or back if negative, at most to the start or finish.
    pub by: Option<i32>,
    /// The special square on which it is placed acts.
    pub lands: bool,
    /// How many turns the player misses; with `hold`, at most.
    pub skip: u32,
    /// The piece is held until it is relieved.
    pub hold: bool,
    /// The piece's wait ends.
    pub free: bool,
    /// What the player pays into the pool or, if negative, is paid from it.
    pub fee: Tokens,
}

impl Action {
    /// An action that does nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        to: Square => Some,
        by: i32 => Some,
        lands: bool,
        skip: u32,
        hold: bool,
        free: bool,
        fee: Tokens,
    }

    /// Where it leads a piece from `origin`, if it moves it. Its numbers have been checked.
    pub(crate) fn route(self, board: &Board, origin: Spot) -> Option<Route> {
        let by = self.by.map(|by| Movement::By(by as i16));
        let movement = Some(self.to.and_then(Spot::new).map(Movement::To).or(by)?);
        let effect = Effect { movement, wait: Wait::new(self.skip, self.hold), again: false };
        Some(Route::of_action(board, origin, effect, self.lands))
    }
}

impl<S: Sink> Play<'_, S> {
    pub(super) fn act(&mut self, action: Action) {
        let (seat, wait) = (self.seat, Wait::new(action.skip, action.hold));
        self.sink.tell(Event::Acted { seat });
        if let Some(route) = action.route(self.board, self.position.squares[seat]) {
            self.make_move(&route, 0);
        } else if action.free || !wait.is_free() {
            self.free(seat);
            self.begin_wait(seat, wait);
        }
        self.charge(seat, action.fee, PaymentCause::Action);
        if action.fee < 0 {
            self.sink.tell(Event::Received { seat, amount: -action.fee });
        }
        if self.position.squares[seat] != self.board.finish || self.take_place() {
            self.make_sure_of_the_mover();
        }
    }

    pub(super) fn give_up_turn(&mut self) {
        self.sink.tell(Event::TurnPassed { seat: self.seat });
        self.position.phase = Phase::Throw;
        self.pass_turn();
    }

    pub(super) fn leave(&mut self) {
        self.sink.tell(Event::Left { seat: self.seat });
        self.position.racing.remove(self.seat);
        self.position.waits[self.seat] = Wait::FREE;
        let Position { racing, finished, .. } = *self.position;
        let first = racing.first().expect("the last player cannot leave");
        if racing.len() == 1 {
            if finished.is_empty() {
                self.sink.tell(Event::Won { seat: first, pool: self.sink.pool() });
            }
            self.end_as_won();
        } else if let Phase::RollOff(_) = self.position.phase {
            self.position.begin_roll_off();
        } else {
            self.make_sure_of_the_mover();
        }
    }

    /// Passes the turn if the player to move can no longer take it. For a piece that now waits, the
    /// present turn is the first that it misses.
    fn make_sure_of_the_mover(&mut self) {
        let mover = self.position.mover();
        let (board, position) = (self.board, &mut *self.position);
        if position.racing.contains(mover) && !misses_turn(board, position, mover) {
            return;
        }
        position.phase = Phase::Throw;
        let before = (mover + position.players() - 1) % position.players();
        if !turns::go_round(board, position, before, 0, self.sink) {
            self.end_game();
        }
    }
}
