//! Whose turn it is: the roll-off, missed turns, and the end of the game.

use super::{
    event::Event,
    missed_turns::MissedTurns,
    play::Play,
    position::{Phase, Position, RollOff},
    sink::Sink,
};
use crate::{
    board::Board,
    roll::Roll,
    seat::{self, MAX_PLAYERS, Seat, SeatSet},
};

impl<S: Sink> Play<'_, S> {
    #[cold]
    pub(super) fn roll_off(&mut self, mut round: RollOff, roll: Roll) {
        let (seat, total) = (self.seat, roll.checked_total());
        self.sink.tell(Event::Rolled { seat, roll });
        if total > round.best {
            (round.best, round.leaders) = (total, SeatSet::EMPTY);
        }
        if total == round.best {
            round.leaders.insert(seat);
        }
        round.to_throw.remove(seat);

        let is_decided = round.to_throw.is_empty() && round.leaders.len() == 1;
        if round.to_throw.is_empty() {
            round = RollOff::among(round.leaders);
            for seat in round.to_throw.iter() {
                self.sink.tell(match is_decided {
                    true => Event::RollOffWon { seat },
                    false => Event::RollOffTied { seat },
                });
            }
        }
        self.position.begin_turn(round.to_throw.first().unwrap_or(seat));
        self.position.phase = if is_decided { Phase::Throw } else { Phase::RollOff(round) };
    }

    #[inline(always)]
    pub(super) fn pass_turn(&mut self) {
        if !go_round(self.board, self.position, self.seat, 1, self.sink) {
            self.end_game();
        }
    }

    pub(super) fn end_game(&mut self) {
        self.sink.end_turns(1);
        if self.position.finished.is_empty() {
            self.position.phase = Phase::Draw;
            self.sink.tell(Event::Draw { seat: self.seat, pool: self.sink.pool() });
        } else {
            self.end_as_won();
        }
    }

    pub(super) fn end_as_won(&mut self) {
        self.position.phase = Phase::Won;
        if self.position.play_on {
            self.sink.tell(Event::Ended { seat: self.seat });
        }
    }
}

/// Goes round the table from the seat after `mover`, once so many `turns` have ended, until
/// somebody may throw. If nobody ever can, it changes nothing and returns false.
#[inline(always)]
pub(super) fn go_round(
    board: &Board,
    position: &mut Position,
    mover: Seat,
    mut turns: u32,
    sink: &mut impl Sink,
) -> bool {
    let (mut seat, mut missed) = (mover, MissedTurns::NONE);
    loop {
        seat = seat::after(seat, position.players()) % MAX_PLAYERS;
        if position.racing.contains(seat) {
            if !misses_turn(board, position, seat) {
                break;
            }
            position.waits[seat] = position.waits[seat].after_missed_turn();
            missed.add(seat, position.waits[seat].is_free());
            turns += 1;
        }
        if seat == mover && are_all_stuck(board, position) {
            return false;
        }
    }
    sink.miss_turns(missed);
    sink.end_turns(turns);
    position.begin_turn(seat);
    true
}

/// A piece that is kept misses its turn, unless its square lets it try instead.
#[inline(always)]
pub(crate) fn misses_turn(board: &Board, position: &Position, seat: Seat) -> bool {
    position.is_kept(seat) && !board.cell(position.squares[seat]).allows_tries()
}

#[cold]
pub(crate) fn are_all_stuck(board: &Board, position: &Position) -> bool {
    position
        .racing
        .iter()
        .all(|seat| position.waits[seat].is_endless() && misses_turn(board, position, seat))
}
