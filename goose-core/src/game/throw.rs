//! What one throw does to the pieces and the tokens.

use super::{
    events::{Events, MissedTurns},
    notes::{Details, Notes},
    state::{Phase, State},
    wait::Wait,
};
use crate::{
    board::{Board, Collision},
    movement::{Landing, Legs, Route, route},
    roll::Roll,
    seat::{MAX_PLAYERS, Seat},
    tokens::Tokens,
};

/// What a route's mover does to a piece that stands where the route ends.
#[inline]
pub(crate) fn collision(board: &Board, landing: Landing) -> Collision {
    let shared = landing.end(board) == board.start && board.shared_start;
    let joins_hold = board.collision == Collision::Block && landing.effect(board).hold;
    if shared || joins_hold { Collision::Share } else { board.collision }
}

impl State {
    /// Plays a roll that the dice can show, in a game that is not over.
    ///
    /// The common throw is inlined into the caller's loop, where its events stay in registers.
    #[inline(always)]
    pub(crate) fn throw(&mut self, board: &Board, roll: Roll) -> Events {
        let (seat, mut legs, mut missed) = (self.seat, Legs::NONE, MissedTurns::default());
        let (mut notes, mut details) = (Notes::NONE, Details::NONE);
        self.throws += 1;
        if let Phase::RollOff(round) = self.phase {
            (notes, details) = self.roll_off(round, roll.total());
        } else {
            let landing;
            Route { legs, landing } =
                route(board, self.positions.of(seat), roll, !self.has_thrown.contains(seat));
            self.has_thrown.insert(seat);

            if board.eventful[usize::from(landing.square as u8)]
                | landing.overshot
                | self.positions.is_taken(landing.square)
                | !self.waits[seat % MAX_PLAYERS].is_free()
            {
                (notes, details) = self.eventful_move(board, landing);
                if notes.has(Notes::BLOCKED) {
                    legs = Legs::NONE;
                }
            } else {
                self.positions.place(seat, landing.square);
            }
            if !notes.has(Notes::WON) && !notes.has(Notes::AGAIN) {
                missed = self.pass_turn(&mut notes);
            }
        }
        Events { seat, roll, roll_is_told: false, legs, notes, details, missed }
    }

    /// Any move, though one to a plain and empty square does not need it.
    #[cold]
    #[inline(never)]
    fn eventful_move(&mut self, board: &Board, landing: Landing) -> (Notes, Details) {
        let (seat, effect, end) = (self.seat, landing.effect(board), landing.end(board));
        let origin = self.positions.of(seat);
        let (mut notes, mut details) = (
            Notes::NONE,
            Details {
                origin: origin as u8,
                landing: landing.square as u8,
                end: end as u8,
                ..Details::NONE
            },
        );
        notes.add_if(landing.overshot, Notes::OVERSHOT);
        if landing.void {
            return (notes, details);
        }
        let other = self.others_on(end, seat).first();
        let meeting = if other.is_some() { collision(board, landing) } else { Collision::Share };
        let other = other.unwrap_or(seat);
        details.other = other as u8;
        if meeting == Collision::Block {
            return (Notes::BLOCKED, details);
        }

        notes.add_if(self.free(seat), Notes::RELIEVED);
        notes.add_if(end != landing.square, Notes::JUMPED);
        self.positions.place(seat, end);
        if end == board.finish {
            notes.add(Notes::WON);
            details.pool = self.win();
            return (notes, details);
        }
        details.wait = Wait::on(effect);
        self.waits[seat] = details.wait;
        notes.add_if(!details.wait.is_free(), Notes::WAITS);
        notes.add_if(effect.again, Notes::AGAIN);

        if meeting == Collision::Swap {
            self.positions.place(other, origin);
            notes.add(Notes::SWAPPED);
            notes.add_if(self.free(other), Notes::OTHER_FREED);
        }
        if let Some(stakes) = board.stakes {
            let mut charge = |seat, amount, note| {
                notes.add_if(amount > 0, note);
                self.pay(seat, amount);
                amount as u32
            };
            if meeting == Collision::Swap {
                details.displaced_fee = charge(other, stakes.displaced, Notes::DISPLACED_PAID);
                details.mover_fee = charge(seat, stakes.mover, Notes::MOVER_PAID);
            }
            details.fee = charge(seat, board.fee(effect), Notes::FEE_PAID);
            details.pool = self.pool;
        }
        (notes, details)
    }

    /// Ends a piece's wait, and says whether it had one.
    fn free(&mut self, seat: Seat) -> bool {
        !core::mem::replace(&mut self.waits[seat], Wait::FREE).is_free()
    }

    /// Ends the game, and returns the pool that the mover takes.
    fn win(&mut self) -> Tokens {
        let pool = self.pool;
        self.pay(self.seat, -pool);
        self.phase = Phase::Won;
        self.turns += 1;
        pool
    }
}
