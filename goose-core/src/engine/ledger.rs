//! The accounts of a game, on which its future does not depend.

use super::{event::Event, sink::Sink};
use crate::{
    board::Board,
    seat::{MAX_PLAYERS, Seat},
    tokens::Tokens,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ledger {
    pub balances: [Tokens; MAX_PLAYERS],
    pub pool: Tokens,
    pub throws: u64,
    pub cards: u64,
    pub turns: u64,
    pub finishers: [u8; MAX_PLAYERS],
    pub finished: u8,
}

impl Ledger {
    /// The accounts once the antes are paid.
    #[inline]
    pub fn new(board: &Board, players: usize, carried_pool: Tokens) -> Self {
        let mut ledger = Self { pool: carried_pool, ..Self::default() };
        if let Some(stakes) = board.stakes {
            (0..players).for_each(|seat| ledger.pay(seat, stakes.ante));
        }
        ledger
    }

    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        self.finishers().next()
    }

    /// The seats that have finished, in order, or the one that has won since all others have left.
    #[inline]
    pub fn finishers(&self) -> impl ExactSizeIterator<Item = Seat> + Clone + use<> {
        self.finishers.into_iter().take(self.finished.into()).map(Seat::from)
    }

    #[inline]
    fn pay(&mut self, seat: Seat, amount: Tokens) {
        self.balances[seat] -= amount;
        self.pool += amount;
    }

    pub fn finish(&mut self, seat: Seat) {
        self.finishers[usize::from(self.finished)] = seat as u8;
        self.finished += 1;
    }
}

impl Sink for Ledger {
    #[inline(always)]
    fn tell(&mut self, event: Event) {
        match event {
            Event::Rolled { .. } => self.throws += 1,
            Event::Picked { .. } => self.cards += 1,
            Event::Paid { seat, amount, .. } => self.pay(seat, amount),
            Event::Received { seat, amount } => self.pay(seat, -amount),
            Event::Won { seat, pool } => {
                self.pay(seat, -pool);
                self.finish(seat);
            }
            Event::Finished { seat, .. } => self.finish(seat),
            _ => {}
        }
    }

    #[inline]
    fn end_turns(&mut self, turns: u32) {
        self.turns += u64::from(turns);
    }

    #[inline]
    fn pool(&self) -> Tokens {
        self.pool
    }
}
