//! Who leads a game from round to round.

use crate::seat::{Seat, SeatSet};

#[derive(Clone, Copy, Default)]
pub(super) struct Lead {
    leader: Option<Seat>,
    changes: i64,
    leaders: SeatSet,
    rounds: i64,
}

impl Lead {
    /// Ends a round with the seats' pieces on these squares. In a tie, the lead stays as it was.
    pub fn end_round(&mut self, squares: impl Iterator<Item = u8>) {
        let (mut furthest, mut alone) = (None, None);
        for (seat, square) in squares.enumerate() {
            if Some(square) >= furthest {
                (alone, furthest) = ((Some(square) > furthest).then_some(seat), Some(square));
            }
        }
        if let Some(leader) = alone.or(self.leader) {
            self.led_by(leader);
        }
    }

    /// Ends the last round, and returns the lead changes, the leaders and the winner's last lead.
    pub fn end_game(mut self, winner: Seat) -> [i64; 3] {
        self.led_by(winner);
        [self.changes, self.leaders.len() as i64, self.rounds]
    }

    fn led_by(&mut self, seat: Seat) {
        if self.leader != Some(seat) {
            self.changes += i64::from(self.leader.is_some());
            (self.leader, self.rounds) = (Some(seat), 0);
            self.leaders.insert(seat);
        }
        self.rounds += 1;
    }
}
