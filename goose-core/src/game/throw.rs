//! What one throw does to the pieces and the tokens.

use super::{
    events::{Events, note},
    state::{Phase, State},
    wait::Wait,
};
use crate::{
    board::{Board, Collision},
    movement::{Route, route},
    roll::Roll,
    seat::Seat,
    tokens::Tokens,
};

/// What a route's mover does to a piece that stands where the route ends.
#[inline]
pub(crate) fn collision(board: &Board, route: &Route<'_>) -> Collision {
    let shared = route.end == board.start && board.shared_start;
    let joins_hold = board.collision == Collision::Block && route.effect.hold;
    if shared || joins_hold { Collision::Share } else { board.collision }
}

impl State {
    /// Plays a roll that the dice can show, in a game that is not over.
    #[inline]
    pub(crate) fn throw(&mut self, board: &Board, roll: Roll) -> Events {
        let mut events = Events::rolled(self.seat, roll);
        self.throws += 1;
        match self.phase {
            Phase::RollOff(round) => self.roll_off(round, roll.total(), &mut events),
            _ => self.race(board, roll, &mut events),
        }
        events
    }

    #[inline]
    fn race(&mut self, board: &Board, roll: Roll, events: &mut Events) {
        let (seat, origin) = (self.seat, self.positions[self.seat]);
        let route = route(board, origin, roll, !self.has_thrown.contains(seat));
        self.has_thrown.insert(seat);
        (events.origin, events.landing, events.end) = (origin, route.landing, route.end);

        let met =
            self.others_on(route.end, seat).first().map(|other| (other, collision(board, &route)));
        if route.is_void() {
            events.note(note::OVERSHOT);
        } else if let Some((other, Collision::Block)) = met {
            events.note(note::BLOCKED);
            events.other = other;
        } else {
            self.move_piece(&route, events);
            if route.end == board.finish {
                return self.win(events);
            }
            if let Some((other, Collision::Swap)) = met {
                self.swap(board, other, events);
            }
            if board.stakes.is_some() {
                events.fee = self.charge(seat, board.fee(route.effect), note::FEE_PAID, events);
            }
            if route.effect.again {
                return events.note(note::AGAIN);
            }
        }
        self.pass_turn(events);
    }

    #[inline]
    fn move_piece(&mut self, route: &Route<'_>, events: &mut Events) {
        let (seat, wait) = (self.seat, Wait::on(route.effect));
        events.note(note::LEGS);
        events.note_if(!self.waits[seat].is_free(), note::RELIEVED);
        events.note_if(route.overshot, note::OVERSHOT);
        events.note_if(route.end != route.landing, note::JUMPED);
        events.note_if(!wait.is_free(), note::WAITS);
        (events.legs, events.wait) = (route.legs, wait);
        (self.positions[seat], self.waits[seat]) = (route.end, wait);
    }

    #[inline]
    fn win(&mut self, events: &mut Events) {
        events.note(note::WON);
        events.pool = self.pool;
        self.pay(self.seat, -self.pool);
        self.phase = Phase::Won;
        self.turns += 1;
    }

    #[inline]
    fn swap(&mut self, board: &Board, other: Seat, events: &mut Events) {
        events.note(note::SWAPPED);
        events.note_if(!self.waits[other].is_free(), note::OTHER_FREED);
        events.other = other;
        (self.positions[other], self.waits[other]) = (events.origin, Wait::FREE);
        if let Some(stakes) = board.stakes {
            events.displaced_fee =
                self.charge(other, stakes.displaced, note::DISPLACED_PAID, events);
            events.mover_fee = self.charge(self.seat, stakes.mover, note::MOVER_PAID, events);
        }
    }

    #[inline]
    fn charge(&mut self, seat: Seat, amount: Tokens, note: u32, events: &mut Events) -> Tokens {
        events.note_if(amount > 0, note);
        self.pay(seat, amount);
        amount
    }
}
