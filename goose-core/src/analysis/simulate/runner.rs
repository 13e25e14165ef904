//! One thread's share of a simulation: keeping its lanes filled with games, and counting.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    counts::Counts,
    lanes::{LANES, Lanes, ending},
    lead::Lead,
    table::Table,
};
use crate::{
    analysis::{
        error::AnalysisError,
        processor::{Processor, Work},
        workers::Control,
    },
    seat::{MAX_PLAYERS, Seat},
    tokens::Tokens,
};

/// The games of a simulation, which the threads take in batches.
pub(super) struct Queue<'a> {
    table: &'a Table<'a>,
    players: usize,
    max_throws: u32,
    seed: u64,
    games: Range<u64>,
    batches_taken: AtomicU64,
    games_ended: AtomicU64,
}

pub(super) const BATCH: u64 = 4096;

impl<'a> Queue<'a> {
    pub fn new(
        table: &'a Table<'a>,
        players: usize,
        max_throws: u32,
        seed: u64,
        games: Range<u64>,
    ) -> Self {
        Self {
            table,
            players,
            max_throws,
            seed,
            games,
            batches_taken: 0.into(),
            games_ended: 0.into(),
        }
    }

    fn batch(&self) -> Range<u64> {
        let first =
            self.games.start.saturating_add(self.batches_taken.fetch_add(1, Relaxed) * BATCH);
        first.min(self.games.end)..first.saturating_add(BATCH).min(self.games.end)
    }
}

pub(super) struct Runner<'a> {
    queue: &'a Queue<'a>,
    control: &'a Control,
    batch: Range<u64>,
    lanes: Box<Lanes>,
    /// By lane: all ones while it has a game. The others take steps too, which nobody reads.
    busy: [u8; LANES],
    busy_lanes: usize,
    /// By lane and seat: what has been paid since the ante.
    paid: Vec<[Tokens; MAX_PLAYERS]>,
    leads: Vec<Lead>,
    /// By entry of the table: how often the move was made.
    moves_made: Vec<u64>,
    counts: Counts,
}

impl Work for Runner<'_> {
    type Output = Result<Counts, AnalysisError>;

    #[inline(always)]
    fn run(self, _: impl Processor) -> Self::Output {
        self.play()
    }
}

impl<'a> Runner<'a> {
    pub fn new(queue: &'a Queue<'a>, counts: Counts, control: &'a Control) -> Self {
        let room = |wanted: bool, len| if wanted { len } else { 0 };
        Self {
            queue,
            control,
            batch: queue.batch(),
            lanes: Box::new(Lanes::new()),
            busy: [u8::MAX; LANES],
            busy_lanes: LANES,
            paid: vec![[0; MAX_PLAYERS]; room(!counts.tokens.is_empty(), LANES)],
            leads: vec![Lead::default(); room(!counts.drama.is_empty(), LANES)],
            moves_made: vec![0; room(!counts.landings.is_empty(), queue.table.packed.len())],
            counts,
        }
    }

    /// Plays until the queue is empty.
    #[inline(always)]
    fn play(mut self) -> Result<Counts, AnalysisError> {
        const STEPS_BETWEEN_REPORTS: usize = 1024;
        let Queue { table, players, max_throws, ref games, .. } = *self.queue;
        for lane in 0..LANES {
            self.refill(lane);
        }
        while self.busy_lanes > 0 {
            let mut ended = 0;
            for _ in 0..STEPS_BETWEEN_REPORTS {
                self.lanes.step(table, players, max_throws);
                self.watch();
                ended += self.collect_endings();
                if self.busy_lanes == 0 {
                    break;
                }
            }
            self.control.check()?;
            let ended = self.queue.games_ended.fetch_add(ended, Relaxed);
            self.control.report(ended as f64 / (games.end - games.start) as f64);
        }
        for (entry, &often) in self.moves_made.iter().enumerate().filter(|&(_, &often)| often > 0) {
            table
                .entry(entry)
                .landings()
                .for_each(|square| self.counts.landings[square as usize] += often);
        }
        Ok(self.counts)
    }

    #[inline(always)]
    fn refill(&mut self, lane: usize) {
        if self.batch.is_empty() {
            self.batch = self.queue.batch();
        }
        let Queue { table, players, seed, .. } = *self.queue;
        match self.batch.next() {
            Some(game) => self.lanes.restart(lane, table, players, seed, game),
            None => (self.busy[lane], self.busy_lanes) = (0, self.busy_lanes - 1),
        }
    }

    /// Follows the step in whatever is counted only on request.
    #[inline(always)]
    fn watch(&mut self) {
        let (Queue { table, players, .. }, step) = (self.queue, &self.lanes.last);
        if !self.moves_made.is_empty() {
            for lane in 0..LANES {
                self.moves_made[step.entry[lane] as usize] +=
                    u64::from(step.moved[lane] & self.busy[lane] & 1);
            }
        }
        if let Some(stakes) = table.board.stakes {
            for (lane, paid) in self.paid.iter_mut().enumerate() {
                let (seat, moved) = (
                    Seat::from(step.seat[lane]),
                    Tokens::from(step.moved[lane] & self.busy[lane] & 1),
                );
                let swapped = moved * Tokens::from(step.displaced[lane] != 0);
                let other = seat + Seat::from(step.displaced[lane]);
                paid[seat] += moved * Tokens::from(table.fees[step.entry[lane] as usize])
                    + swapped * stakes.mover;
                paid[other.min(other.wrapping_sub(*players))] += swapped * stakes.displaced;
            }
        }
        for (lane, lead) in self.leads.iter_mut().enumerate() {
            if step.passed[lane] & self.busy[lane] != 0
                && self.lanes.seat[lane] == 0
                && step.ending[lane] == 0
            {
                lead.end_round(self.lanes.squares[..*players].iter().map(|squares| squares[lane]));
            }
        }
    }

    /// Counts the games that the step ended, begins others in their lanes, and says how many.
    #[inline(always)]
    fn collect_endings(&mut self) -> u64 {
        let mut ended = 0;
        let mut flags = [0; LANES];
        for lane in 0..LANES {
            flags[lane] = (self.lanes.last.ending[lane] & self.busy[lane]).min(1);
        }
        for (first, flags) in (0..).step_by(64).zip(flags.chunks_exact(64)) {
            let mut lanes = 0u64;
            for (shift, eight) in (0..).step_by(8).zip(flags.chunks_exact(8)) {
                lanes |= as_bits(eight) << shift;
            }
            ended += u64::from(lanes.count_ones());
            while lanes != 0 {
                let lane = first + lanes.trailing_zeros() as usize;
                self.count(lane);
                self.refill(lane);
                lanes &= lanes - 1;
            }
        }
        ended
    }

    #[inline(always)]
    fn count(&mut self, lane: usize) {
        let (lanes, counts, players) = (&self.lanes, &mut self.counts, self.queue.players);
        let (mut turns, mut winner) = (lanes.turns[lane] as i64, None);
        match lanes.last.ending[lane] {
            ending::WON => winner = Some(Seat::from(lanes.last.seat[lane])),
            ending::DRAW => (counts.draws, turns) = (counts.draws + 1, turns - players as i64),
            _ => counts.unfinished += 1,
        }
        if lanes.last.ending[lane] != ending::UNFINISHED {
            counts.record_length(lanes.throws[lane] as usize);
        }
        counts.turns.record(turns);
        if let Some(winner) = winner {
            counts.wins[winner] += 1;
        }
        if let Some(stakes) = self.queue.table.board.stakes {
            let paid = core::mem::take(&mut self.paid[lane]).map(|paid| paid + stakes.ante);
            let pool: Tokens = paid[..players].iter().sum();
            for (seat, tokens) in counts.tokens.iter_mut().enumerate() {
                tokens.record(if winner == Some(seat) { pool } else { 0 } - paid[seat]);
            }
        }
        if let Some((lead, winner)) = self.leads.get_mut(lane).map(core::mem::take).zip(winner) {
            counts
                .drama
                .iter_mut()
                .zip(lead.end_game(winner))
                .for_each(|(moments, value)| moments.record(value));
        }
    }
}

/// Eight bytes of 0 or 1 as eight bits. The product gathers them in its top byte.
#[inline(always)]
fn as_bits(flags: &[u8]) -> u64 {
    let bytes = u64::from_le_bytes(flags.try_into().expect("eight bytes"));
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
