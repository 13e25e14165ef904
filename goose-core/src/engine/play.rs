//! A throw or a card, from its input to whatever is due next.

use super::{
    action::Action,
    event::{Event, MoveCause, PaymentCause},
    plan::{Plan, Step, plan},
    position::{DueCard, Phase, Position},
    route::Route,
    sink::Sink,
};
use crate::{
    board::{Board, Collision, Wait},
    roll::Roll,
    seat::Seat,
    square::Spot,
    tokens::Tokens,
};

/// Something that moves a game on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// What the dice show.
    Roll(Roll),
    /// The card that is taken, by its number in the deck.
    Card(usize),
    /// An effect that the host applies to a seat's piece.
    Act(Seat, Action),
    /// The player to move gives up the turn.
    PassTurn,
    /// A player leaves.
    Leave(Seat),
}

/// Plays an input that has been checked against the position.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn play(board: &Board, position: &mut Position, input: Input, sink: &mut impl Sink) {
    match input {
        Input::Roll(roll) if super::play_if_plain(board, position, roll, sink) => {}
        _ => play_in_full(board, position, input, sink),
    }
}

/// Plays a checked input by the full rules, with no short cut.
#[inline(never)]
pub(crate) fn play_in_full(
    board: &Board,
    position: &mut Position,
    input: Input,
    sink: &mut impl Sink,
) {
    let seat =
        if let Input::Act(seat, _) | Input::Leave(seat) = input { seat } else { position.mover() };
    let phase = position.phase;
    let mut play = Play { board, position, sink, seat };
    match (phase, input) {
        (Phase::Throw, Input::Roll(roll)) => play.throw(roll),
        (Phase::RollOff(round), Input::Roll(roll)) => play.roll_off(round, roll),
        (Phase::Card(due), Input::Card(card)) => play.card(due, card),
        (_, Input::Act(_, action)) => play.act(action),
        (_, Input::PassTurn) => play.give_up_turn(),
        (_, Input::Leave(_)) => play.leave(),
        (_, Input::Roll(_) | Input::Card(_)) => {
            unreachable!("the input has been checked against the position")
        }
    }
}

/// One transition under way.
pub(super) struct Play<'a, S> {
    pub board: &'a Board,
    pub position: &'a mut Position,
    pub sink: &'a mut S,
    /// Whose piece moves.
    pub seat: Seat,
}

impl<S: Sink> Play<'_, S> {
    #[inline(always)]
    fn throw(&mut self, roll: Roll) {
        let (board, seat, thrower) = (self.board, self.seat, self.position.thrower());
        self.sink.tell(Event::Rolled { seat, roll });
        self.position.note_throw(board);
        let Plan { step, again } = plan(board, thrower, roll);
        let (origin, square) = (thrower.square, thrower.square.into());
        let turn_start = self.position.turn.began_on.unwrap_or(origin);
        let route = Route::of_throw(board, origin, turn_start, step);
        match step {
            Step::FailedTry => return self.fail_try(),
            Step::Cancelled => self.sink.tell(Event::Cancelled { seat, square }),
            _ if route.is_void() => self.sink.tell(Event::Overshot { seat, square }),
            _ if self.is_blocked(&route) => {}
            _ => {
                self.make_move(&route, 0);
                return self.follow_move(&route, origin, again);
            }
        }
        self.go_on(again);
    }

    fn card(&mut self, DueCard { deck, thrown_from, again }: DueCard, number: usize) {
        let (board, seat) = (self.board, self.seat);
        let card = &board.decks.deck(deck).cards[number];
        self.sink.tell(Event::Picked { seat, deck: deck.into(), card: number });
        self.position.phase = Phase::Throw;

        let route = Route::of_card(board, self.position.squares[seat], thrown_from, card.effect);
        if self.is_blocked(&route) {
            return self.go_on(again);
        }
        self.make_move(&route, card.fee);
        self.follow_move(&route, thrown_from, again);
    }

    fn fail_try(&mut self) {
        let seat = self.seat;
        self.sink.tell(Event::TryFailed { seat, square: self.position.squares[seat].into() });
        if self.position.is_kept(seat) {
            self.sink.tell(Event::MissedTurns { seat, turns: 1 });
            match self.position.waits[seat].after_missed_turn() {
                Wait::FREE => self.free(seat),
                wait => self.position.waits[seat] = wait,
            }
        }
        self.pass_turn();
    }

    /// The piece that stands where a route ends, and what happens to it.
    #[inline(always)]
    fn meeting(&self, route: &Route) -> Option<(Seat, Collision)> {
        let other = self.position.others_on(route.end, self.seat).first()?;
        Some((other, route.meeting(self.board)))
    }

    /// Whether another piece makes the move void. If so, that is told.
    #[inline(always)]
    fn is_blocked(&mut self, route: &Route) -> bool {
        let Some((by, Collision::Block)) = self.meeting(route) else { return false };
        self.sink.tell(Event::Blocked { seat: self.seat, square: route.end.into(), by });
        true
    }

    /// Moves the piece, and settles all that follows for the other pieces and the tokens.
    #[inline(always)]
    pub(super) fn make_move(&mut self, route: &Route, card_fee: u32) {
        let (seat, origin) = (self.seat, self.position.squares[self.seat]);
        let meeting = self.meeting(route);
        self.free(seat);
        self.travel(route);
        if route.end == self.board.finish {
            return self.free_those_passed(origin, route.end);
        }
        self.begin_wait(seat, route.wait);
        let displaced = meeting.and_then(|(other, collision)| self.meet(other, collision, origin));
        self.free_those_passed(origin, route.end);

        if let Some(stakes) = self.board.stakes.filter(|_| self.position.finished.is_empty()) {
            if let Some(other) = displaced {
                self.charge(other, stakes.displaced, PaymentCause::Displaced);
                self.charge(seat, stakes.mover, PaymentCause::Mover);
            }
            self.charge(seat, card_fee.into(), PaymentCause::Card);
            self.charge(seat, route.fees.into(), PaymentCause::Fee);
        }
    }

    #[inline(always)]
    fn travel(&mut self, route: &Route) {
        let seat = self.seat;
        self.sink.walk(seat, route.steps.walk);
        if route.steps.overshot {
            self.sink.tell(Event::Overshot { seat, square: route.end.into() });
        }
        route.placings.for_each(self.board, |leg| self.sink.place(seat, leg));
        self.position.place(seat, route.end);
    }

    #[inline]
    pub(super) fn begin_wait(&mut self, seat: Seat, wait: Wait) {
        if wait.is_free() {
            return;
        }
        let square = self.position.squares[seat].into();
        self.position.waits[seat] = wait;
        self.sink.tell(match wait.turns() {
            Some(turns) if !wait.is_held() => Event::MustWait { seat, square, turns },
            turns => Event::Held { seat, square, turns },
        });
    }

    /// Deals with the piece on which the mover has come from `origin`, and returns its seat if it
    /// is sent away.
    fn meet(&mut self, other: Seat, collision: Collision, origin: Spot) -> Option<Seat> {
        let (to, cause) = match collision {
            Collision::Swap => (origin, MoveCause::Swap),
            Collision::Capture => (self.board.start, MoveCause::Capture),
            Collision::Share | Collision::Block => return None,
        };
        let from = core::mem::replace(&mut self.position.squares[other], to);
        self.sink.tell(Event::Moved { seat: other, from: from.into(), to: to.into(), cause });
        self.free(other);
        Some(other)
    }

    #[inline]
    fn free_those_passed(&mut self, origin: Spot, end: Spot) {
        if !self.board.derived.frees_by_passing {
            return;
        }
        for other in self.position.racing.iter() {
            let square = self.position.squares[other];
            if origin < square && square < end && self.board.cell(square).until_passed {
                self.free(other);
            }
        }
    }

    /// Ends a piece's wait, if it has one.
    #[inline]
    pub(super) fn free(&mut self, seat: Seat) {
        if !self.position.waits[seat].is_free() {
            self.position.waits[seat] = Wait::FREE;
            self.sink.tell(Event::Freed { seat });
        }
    }

    pub(super) fn charge(&mut self, seat: Seat, amount: Tokens, cause: PaymentCause) {
        if amount > 0 {
            self.sink.tell(Event::Paid { seat, amount, cause });
        }
    }

    /// After a move: the finish, a card, a further throw or the next player.
    #[inline(always)]
    fn follow_move(&mut self, route: &Route, thrown_from: Spot, roll_again: bool) {
        if route.end == self.board.finish {
            if self.take_place() {
                self.pass_turn();
            }
        } else if let Some(deck) = route.deck {
            let (seat, square) = (self.seat, route.end.into());
            self.position.phase = Phase::Card(DueCard { deck, thrown_from, again: roll_again });
            self.sink.tell(Event::CardDue { seat, square, deck: deck.into() });
        } else {
            self.go_on(route.again || roll_again);
        }
    }

    #[inline(always)]
    fn go_on(&mut self, again: bool) {
        if again && self.position.waits[self.seat].is_free() {
            self.sink.tell(Event::ThrowsAgain { seat: self.seat });
        } else {
            self.pass_turn();
        }
    }

    /// Takes the piece, which is on the finish, out of play, and says whether the game goes on.
    pub(super) fn take_place(&mut self) -> bool {
        let seat = self.seat;
        self.position.racing.remove(seat);
        self.position.finished.insert(seat);
        self.sink.tell(match self.position.finished.len() {
            1 => Event::Won { seat, pool: self.sink.pool() },
            place => Event::Finished { seat, place },
        });
        let goes_on = self.position.play_on && self.position.racing.len() > 1;
        if !goes_on {
            self.end_game();
        }
        goes_on
    }
}
