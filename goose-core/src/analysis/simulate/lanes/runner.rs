//! One thread's share of a simulation: keeping its lanes filled with games, and counting.

use alloc::{boxed::Box, vec, vec::Vec};
use core::ops::Range;

use super::{
    move_table::MoveTable,
    step::{LANES, Lanes, ending},
};
use crate::{
    analysis::{
        error::AnalysisError,
        processor::{Processor, Work},
        simulate::{
            counts::{Counts, Ending, Played},
            job::Job,
            lead::Lead,
        },
        workers::Control,
    },
    seat::{MAX_PLAYERS, Seat},
    tokens::Tokens,
};

pub(super) struct Runner<'a> {
    job: &'a Job<'a>,
    table: &'a MoveTable<'a>,
    players: usize,
    control: &'a Control<'a>,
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
    pub fn new(
        job: &'a Job<'a>,
        table: &'a MoveTable<'a>,
        counts: Counts,
        control: &'a Control<'a>,
    ) -> Self {
        let room = |wanted: bool, len| if wanted { len } else { 0 };
        Self {
            job,
            table,
            players: job.first.position.players(),
            control,
            batch: job.batch(),
            lanes: Box::new(Lanes::new()),
            busy: [u8::MAX; LANES],
            busy_lanes: LANES,
            paid: vec![[0; MAX_PLAYERS]; room(!counts.tokens.is_empty(), LANES)],
            leads: vec![Lead::default(); room(!counts.drama.is_empty(), LANES)],
            moves_made: vec![0; room(!counts.landings.is_empty(), table.packed.len())],
            counts,
        }
    }

    /// Plays until no game is left.
    #[inline(always)]
    fn play(mut self) -> Result<Counts, AnalysisError> {
        const STEPS_BETWEEN_REPORTS: usize = 1024;
        let (table, players, max_throws) = (self.table, self.players, self.job.max_throws);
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
            self.job.report(ended, self.control)?;
        }
        for (entry, &often) in self.moves_made.iter().enumerate().filter(|&(_, &often)| often > 0) {
            table.entry(entry).count_landings(table.board, often, &mut self.counts.landings);
        }
        Ok(self.counts)
    }

    #[inline(always)]
    fn refill(&mut self, lane: usize) {
        if self.batch.is_empty() {
            self.batch = self.job.batch();
        }
        let (table, players, seed) = (self.table, self.players, self.job.seed);
        match self.batch.next() {
            Some(game) => self.lanes.restart(lane, table, players, seed, game),
            None => (self.busy[lane], self.busy_lanes) = (0, self.busy_lanes - 1),
        }
    }

    /// Follows the step in whatever is counted only on request.
    #[inline(always)]
    fn watch(&mut self) {
        let (table, players, step) = (self.table, self.players, &self.lanes.last);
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
                paid[other.min(other.wrapping_sub(players))] += swapped * stakes.displaced;
            }
        }
        for (lane, lead) in self.leads.iter_mut().enumerate() {
            if step.passed[lane] & self.busy[lane] != 0
                && self.lanes.seat[lane] == 0
                && step.ending[lane] == 0
            {
                lead.end_round(self.lanes.squares[..players].iter().map(|squares| squares[lane]));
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
        let (lanes, players) = (&self.lanes, self.players);
        let (throws, mut turns) = (lanes.throws[lane].into(), lanes.turns[lane]);
        let ending = match lanes.last.ending[lane] {
            ending::WON => Ending::Won(lanes.last.seat[lane].into()),
            ending::DRAW => Ending::Draw,
            _ => Ending::Unfinished,
        };
        if ending == Ending::Draw {
            turns -= players as u64;
        }
        let mut balances = [0; MAX_PLAYERS];
        if let Some(stakes) = self.table.board.stakes {
            balances = core::mem::take(&mut self.paid[lane]).map(|paid| -paid - stakes.ante);
            if let Ending::Won(winner) = ending {
                balances[winner] -= balances[..players].iter().sum::<Tokens>();
            }
        }
        let lead = self.leads.get_mut(lane).map(core::mem::take);
        self.counts.record(Played { ending, throws, turns }, &balances, lead);
    }
}

/// Eight bytes of 0 or 1 as eight bits. The product gathers them in its top byte.
#[inline(always)]
fn as_bits(flags: &[u8]) -> u64 {
    let bytes = u64::from_le_bytes(flags.try_into().expect("eight bytes"));
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
