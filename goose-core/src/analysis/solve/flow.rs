//! Following all the probability of a game forward in time, until little is left undecided.

use alloc::{vec, vec::Vec};

use super::{
    grid::{Grid, Joint, Shape},
    jams,
    settle::settle,
    sweep::Sweeper,
    table::{Table, Weights},
    tail::{Start, Tail},
    tally::Tally,
    tile::Job,
};
use crate::{
    analysis::{error::AnalysisError, workers::Control},
    board::Collision,
    game::Game,
    seat::Seat,
};

/// What one step in time is.
///
/// A grid does not say which seat the mover is. Turns go round the table in step, so counting them
/// tells; throws do not, and then it takes a grid for each seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clock {
    /// Tells seats apart with one grid, on a board where nobody throws again.
    Turns,
    /// Gives the length in throws with one grid, but mixes the seats up.
    Throws,
    /// Does both.
    ThrowsBySeat,
}

impl Clock {
    /// How many grids a flow needs, one of them to write into.
    pub fn grids(self, players: usize, follows_pool: bool) -> usize {
        self.layers(players) * (1 + usize::from(follows_pool)) + 1
    }

    fn layers(self, players: usize) -> usize {
        if self == Self::ThrowsBySeat { players } else { 1 }
    }
}

/// When to stop.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    pub tolerance: f64,
    pub steps: usize,
}

/// What a flow has found.
pub(super) struct Totals {
    /// By the mover's seat, over all steps.
    pub tallies: Vec<Tally>,
    /// By seat: the pool that it takes, times the chance that it does.
    pub pools_taken: Vec<f64>,
    /// By step, from 0: the chance that the game ends on it.
    pub endings: Vec<f64>,
    /// The mean number of turns less that of throws, under a clock of throws.
    pub extra_turns: f64,
    pub undecided: f64,
}

pub(super) struct Flow<'a> {
    table: &'a Table<'a>,
    shape: Shape,
    clock: Clock,
    control: &'a Control,
    sweeper: Sweeper,
    /// The chance of each state.
    chances: Vec<Grid>,
    /// The chance of each state times its mean pool, or nothing if the pool is not followed.
    pools: Vec<Grid>,
    spare: Grid,
    totals: Totals,
}

impl<'a> Flow<'a> {
    pub fn new(
        table: &'a Table<'a>,
        shape: Shape,
        clock: Clock,
        follows_pool: bool,
        control: &'a Control,
    ) -> Result<Self, AnalysisError> {
        let grids = |count| (0..count).map(|_| Grid::zeroed(shape.len())).collect::<Result<_, _>>();
        let layers = clock.layers(shape.players);
        Ok(Self {
            table,
            shape,
            clock,
            control,
            sweeper: Sweeper::new(table, shape)?,
            chances: grids(layers)?,
            pools: grids(if follows_pool { layers } else { 0 })?,
            spare: Grid::zeroed(shape.len())?,
            totals: Totals {
                tallies: vec![Tally::new(table, shape); shape.players],
                pools_taken: vec![0.0; shape.players],
                endings: vec![0.0],
                extra_turns: 0.0,
                undecided: 1.0,
            },
        })
    }

    /// Follows a game from its present state. `first` has each seat's chance to move first, and
    /// `report` gets the progress from 0 to 1.
    pub fn run(
        mut self,
        game: &Game,
        first: &[f64],
        horizon: Horizon,
        report: impl Fn(f64),
    ) -> Result<Totals, AnalysisError> {
        let players = self.shape.players;
        let mut seat = first.iter().position(|&chance| chance > 0.0).unwrap_or(0);
        let mut not_begun = first.to_vec();
        let mut jams = jams::find(&self.table.pieces, self.shape);
        let mut tail: Option<(Tail<'_>, f64)> = None;
        for step in 1..=horizon.steps {
            if let Some((tail, dropped)) = &mut tail {
                self.control.check()?;
                let (ended, left) = tail.step();
                self.totals.endings.push(ended);
                self.totals.undecided = left + *dropped;
            } else {
                for beginner in if self.clock == Clock::Turns { seat..seat + 1 } else { 0..players }
                {
                    self.begin(game, beginner, core::mem::take(&mut not_begun[beginner]));
                }
                self.step(seat)?;
                if step % 256 == 0 {
                    self.flush_dust()?;
                }
                self.totals.undecided += not_begun.iter().sum::<f64>();
                seat = (seat + 1) % players;
                if step % 8 == 0 && !jams.is_empty() {
                    tail = self.hand_over(game, &mut jams, seat, horizon.tolerance);
                }
            }
            if self.totals.undecided <= horizon.tolerance || self.has_stalled(horizon.tolerance) {
                break;
            }
            let digits = self.totals.undecided.ln() / horizon.tolerance.ln();
            report(digits.max(step as f64 / horizon.steps as f64));
        }
        if let Some((tail, _)) = tail {
            tail.count(&mut self.totals);
        }
        Ok(self.totals)
    }

    /// Once the states other than `jams` fit well within the tolerance, leaves them undecided and
    /// goes on with a tail. Returns that and what it drops. It is tried once, and takes the `jams`.
    fn hand_over(
        &self,
        game: &Game,
        jams: &mut Vec<Joint>,
        turn_of: Seat,
        tolerance: f64,
    ) -> Option<(Tail<'a>, f64)> {
        let shape = self.shape;
        let jammed = |grid: &Grid| jams.iter().map(|joint| grid[shape.offset(joint)]).sum::<f64>();
        let dropped =
            (self.totals.undecided - self.chances.iter().map(jammed).sum::<f64>()).max(0.0);
        if dropped > 0.8 * tolerance || self.totals.undecided < 2.0 * tolerance {
            return None;
        }
        let mut starts = Vec::new();
        for joint in core::mem::take(jams) {
            let offset = shape.offset(&joint);
            for (layer, chances) in
                self.chances.iter().enumerate().filter(|(_, grid)| grid[offset] > 0.0)
            {
                let (joint, missed) = self.table.next_throw(joint, shape.players);
                let seat = missed + if self.clock == Clock::Turns { turn_of } else { layer };
                let pool = self.pools.get(layer).map_or(0.0, |pools| pools[offset]);
                starts.push(Start { joint, seat, chance: chances[offset], pool });
            }
        }
        let seats = if self.clock == Clock::Throws { 1 } else { shape.players };
        Some((Tail::new(self.table, shape, seats, game, &starts)?, dropped))
    }

    fn begin(&mut self, game: &Game, seat: Seat, chance: f64) {
        if chance > 0.0 {
            let joint = self.table.pieces.joint(game, seat);
            let (layer, offset) = (seat % self.chances.len(), self.shape.offset(&joint));
            self.chances[layer][offset] += chance;
            if let Some(pools) = self.pools.get_mut(layer) {
                pools[offset] += chance * game.pool() as f64;
            }
        }
    }

    fn step(&mut self, turn_of: Seat) -> Result<(), AnalysisError> {
        let Self { table, shape, control, .. } = *self;
        let (mut read, mut ended) = (0.0, 0.0);
        // Fees depend on meetings, and so do the landings that a clock of throws is to give.
        let counts_landings =
            self.clock != Clock::Turns && table.board.collision == Collision::Block;
        let counts_meetings = counts_landings || !self.pools.is_empty();
        for layer in 0..self.chances.len() {
            let seat = if self.clock == Clock::Turns { turn_of } else { layer };
            let mut sweep = |source: &[f64], weights: &Weights, add, destination: &mut [f64]| {
                self.sweeper.sweep(
                    Job { table, shape, weights, source, add, counts_meetings, control },
                    destination,
                )
            };
            if let Some(pools) = self.pools.get_mut(layer) {
                self.totals.pools_taken[seat] +=
                    sweep(pools, &table.chances, false, &mut self.spare)?.won(table);
                sweep(&self.chances[layer], &table.payments, true, &mut self.spare)?;
                core::mem::swap(pools, &mut self.spare);
            }
            let mut tally = sweep(&self.chances[layer], &table.chances, false, &mut self.spare)?;
            core::mem::swap(&mut self.chances[layer], &mut self.spare);
            read += tally.thrown.iter().sum::<f64>() + tally.missed;
            ended += tally.won(table) + tally.drawn;
            self.totals.tallies[seat].absorb(&mut tally);
        }
        if self.clock != Clock::Turns {
            for (grids, counts_turns) in [(&mut self.chances, true), (&mut self.pools, false)] {
                let seats_on = usize::from(!grids.is_empty());
                grids.rotate_right(seats_on);
                let turns = settle(table, shape, grids, &mut self.spare, control)?;
                self.totals.extra_turns += if counts_turns { turns } else { 0.0 };
            }
        }
        self.totals.endings.push(ended.min(1.0));
        self.totals.undecided = (read - ended).clamp(0.0, 1.0);
        Ok(())
    }

    /// Zeroes what is fading towards the subnormal numbers, on which some processors crawl.
    fn flush_dust(&mut self) -> Result<(), AnalysisError> {
        for grid in self.chances.iter_mut().chain(&mut self.pools) {
            for numbers in grid.chunks_mut(1 << 20) {
                self.control.check()?;
                numbers
                    .iter_mut()
                    .for_each(|number| *number = if *number < 1e-200 { 0.0 } else { *number });
            }
        }
        Ok(())
    }

    /// Whether next to nothing has ended for so long that what is left seems never to end. In that
    /// time every piece could have gone through all of its states several times.
    fn has_stalled(&self, tolerance: f64) -> bool {
        let span = 1000 + 4 * self.shape.players * self.shape.states;
        let endings = &self.totals.endings;
        endings.len() % span == 0
            && endings[endings.len() - span..].iter().sum::<f64>() < tolerance / 1000.0
    }
}
