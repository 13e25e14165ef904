//! Whose turn it is: the roll-off, missed turns, and the draw.

use super::{
    events::{Events, note},
    state::{Phase, RollOff, State},
};
use crate::seat::{self, SeatSet};

impl State {
    /// Counts a total towards the roll-off.
    #[inline]
    pub(super) fn roll_off(&mut self, mut round: RollOff, total: u32, events: &mut Events) {
        if total > round.best {
            (round.best, round.leaders) = (total, SeatSet::default());
        }
        if total == round.best {
            round.leaders.insert(self.seat);
        }
        round.to_throw.remove(self.seat);

        let round_is_over = round.to_throw.first().is_none();
        if round_is_over {
            round = RollOff::among(round.leaders);
        }
        self.seat = round.to_throw.first_from(0);
        if round_is_over && round.to_throw.len() == 1 {
            events.note(note::ROLL_OFF_WON);
            events.other = self.seat;
            self.phase = Phase::Race;
        } else {
            events.note_if(round_is_over, note::ROLL_OFF_TIED);
            events.seats = round.to_throw;
            self.phase = Phase::RollOff(round);
        }
    }

    /// Ends the mover's turn, and goes round the table until somebody may throw.
    #[inline]
    pub(super) fn pass_turn(&mut self, events: &mut Events) {
        let (mut seat, mut missed, mut stuck_in_a_row) = (self.seat, 0, 0);
        self.turns += 1;
        loop {
            seat = seat::after(seat, self.players);
            let wait = self.waits[seat];
            if !wait.misses_turn(|| self.others_on(self.positions[seat], seat).first().is_some()) {
                self.seat = seat;
                self.turns += missed;
                return;
            }
            missed += 1;
            events.note_missed_turn(seat);
            self.waits[seat] = wait.after_missed_turn();
            if self.waits[seat].is_free() {
                events.freed.insert(seat);
            }
            stuck_in_a_row = if wait.turns().is_none() { stuck_in_a_row + 1 } else { 0 };
            if stuck_in_a_row == self.players {
                self.phase = Phase::Draw;
                return events.note_draw(self.pool);
            }
        }
    }
}
