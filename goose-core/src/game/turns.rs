//! Whose turn it is: the roll-off, missed turns, and the draw.

use super::{
    events::MissedTurns,
    notes::{Details, Notes},
    state::{Phase, RollOff, State},
};
use crate::seat::{self, MAX_PLAYERS, SeatSet};

impl State {
    /// Counts a total towards the roll-off.
    #[cold]
    pub(super) fn roll_off(&mut self, mut round: RollOff, total: u32) -> (Notes, Details) {
        if total > round.best {
            (round.best, round.leaders) = (total, SeatSet::default());
        }
        if total == round.best {
            round.leaders.insert(self.seat);
        }
        round.to_throw.remove(self.seat);

        let mut notes = Notes::NONE;
        if round.to_throw.len() == 0 {
            round = RollOff::among(round.leaders);
            notes = if round.to_throw.len() == 1 {
                Notes::ROLL_OFF_WON
            } else {
                Notes::tied(round.to_throw)
            };
        }
        self.seat = round.to_throw.first().unwrap_or(self.seat);
        self.phase = if notes == Notes::ROLL_OFF_WON { Phase::Race } else { Phase::RollOff(round) };
        (notes, Details { other: self.seat as u8, ..Details::NONE })
    }

    /// Ends the mover's turn, and goes round the table until somebody may throw.
    #[inline(always)]
    pub(super) fn pass_turn(&mut self, notes: &mut Notes) -> MissedTurns {
        let (mut seat, mut turns, mut missed) = (self.seat, 1, MissedTurns::default());
        loop {
            seat = seat::after(seat, self.players) % MAX_PLAYERS;
            let wait = self.waits[seat];
            if !wait.misses_turn(|| self.has_company(seat)) {
                (self.seat, self.turns) = (seat, self.turns + turns);
                return missed;
            }
            if seat == self.seat && self.end_if_drawn() {
                notes.add(Notes::DRAW);
                return MissedTurns::default();
            }
            self.waits[seat] = wait.after_missed_turn();
            missed.add(seat, self.waits[seat].is_free());
            turns += 1;
        }
    }

    #[inline(always)]
    fn has_company(&self, seat: usize) -> bool {
        self.positions.is_shared(self.positions.of(seat))
    }

    /// After a round in which everybody missed the turn, that is for ever unless a wait is timed.
    #[cold]
    fn end_if_drawn(&mut self) -> bool {
        let drawn = self.waits[..self.players].iter().all(|wait| wait.is_endless());
        if drawn {
            (self.phase, self.turns) = (Phase::Draw, self.turns + 1);
        }
        drawn
    }
}
