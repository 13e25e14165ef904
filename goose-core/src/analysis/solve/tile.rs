//! One turn of the mover, for one tile of joint states.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{
    grid::{Grid, Joint, Shape},
    rows,
    table::{Edge, Table, Weights},
};
use crate::{
    analysis::{error::AnalysisError, processor::Processor},
    board::Collision,
    square::Square,
};

/// Sums over the states that a sweep has read.
#[derive(Clone)]
pub(super) struct Tally {
    /// By the mover's state: how much throws from it.
    pub thrown: Vec<f64>,
    /// How much misses the turn.
    pub missed: f64,
    /// How much became a draw.
    pub drawn: f64,
    /// By the other piece, from the next to play on, and then by edge: how much throws from the
    /// edge's state while that piece is the first on the edge's target.
    pub facing: Vec<f64>,
}

impl Tally {
    pub fn new(table: &Table<'_>, shape: Shape) -> Self {
        let facing = vec![0.0; (shape.players - 1) * table.edges.len()];
        Self { thrown: vec![0.0; shape.states], missed: 0.0, drawn: 0.0, facing }
    }

    /// Adds another tally to this one, and leaves it empty.
    pub fn absorb(&mut self, other: &mut Self) {
        for (ours, theirs) in
            [(&mut self.thrown, &mut other.thrown), (&mut self.facing, &mut other.facing)]
        {
            rows::add_scaled(ours, 1.0, theirs);
            theirs.fill(0.0);
        }
        self.missed += core::mem::take(&mut other.missed);
        self.drawn += core::mem::take(&mut other.drawn);
    }

    pub fn won(&self, table: &Table<'_>) -> f64 {
        self.thrown.iter().zip(&table.wins).map(|(thrown, wins)| thrown * wins).sum()
    }
}

/// What is the same for every tile of one sweep.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub table: &'a Table<'a>,
    pub shape: Shape,
    pub weights: &'a Weights,
    pub source: &'a [f64],
    /// Whether to add to what the destination holds.
    pub add: bool,
}

/// The memory in which one thread works on a tile.
pub(super) struct Bench {
    /// By the mover's state and the last piece's: what throws.
    throwing: Grid,
    throwing_sums: Vec<f64>,
    /// By the mover's target and the last piece's state: the outcome.
    outcome: Grid,
    pub tally: Tally,
}

impl Bench {
    pub fn new(table: &Table<'_>, shape: Shape) -> Result<Self, AnalysisError> {
        let (_, padded) = shape.columns();
        Ok(Self {
            throwing: Grid::zeroed(shape.states * padded)?,
            throwing_sums: vec![0.0; shape.states],
            outcome: Grid::zeroed(shape.width * padded)?,
            tally: Tally::new(table, shape),
        })
    }

    /// Plays the mover's turn in every state of a tile, and writes the outcome with the mover last.
    #[inline(always)]
    pub fn play(
        &mut self,
        processor: Processor,
        job: Job<'_>,
        index: usize,
        destination: &mut [f64],
    ) {
        let (columns, width) = job.shape.columns();
        let mut tile = Tile {
            processor,
            job,
            index,
            middle: job.shape.middle(index),
            occupants: [0; 256],
            columns,
            width,
            throwing: &mut self.throwing,
            throwing_sums: &mut self.throwing_sums,
            outcome: &mut self.outcome,
            tally: &mut self.tally,
        };
        tile.find_occupants();
        tile.load();
        tile.arrive(destination);
        tile.meet_middle();
        tile.meet_last();
        tile.stay();
        tile.remove_draws();
        rows::transpose(processor, (destination, job.shape.width), (tile.outcome, width), job.add);
    }
}

struct Tile<'a> {
    processor: Processor,
    job: Job<'a>,
    index: usize,
    middle: Joint,
    /// By square: a bit for each of the middle pieces that stands there.
    occupants: [u8; 256],
    columns: usize,
    width: usize,
    throwing: &'a mut [f64],
    throwing_sums: &'a mut [f64],
    outcome: &'a mut [f64],
    tally: &'a mut Tally,
}

impl Tile<'_> {
    #[inline(always)]
    fn middle_pieces(&self) -> Range<usize> {
        1..self.job.shape.players - 1
    }

    #[inline(always)]
    fn square(&self, state: usize) -> Square {
        self.job.table.pieces.states[state].square
    }

    #[inline(always)]
    fn occupants(&self, square: Square) -> u8 {
        self.occupants[usize::from(square as u8)]
    }

    #[inline(always)]
    fn row(&self, row: usize) -> Range<usize> {
        row * self.width..(row + 1) * self.width
    }

    #[inline(always)]
    fn find_occupants(&mut self) {
        for piece in self.middle_pieces() {
            self.occupants[self.square(self.middle[piece]) as usize] |= 1 << piece;
        }
    }

    /// The columns in which the last piece stands on a square.
    #[inline(always)]
    fn columns_on(&self, square: Square) -> Range<usize> {
        if self.job.shape.players == 1 { 0..0 } else { self.job.table.pieces.on(square) }
    }

    /// The columns in which the mover throws from `state`, given the middle pieces beside it.
    #[inline(always)]
    fn throwing_columns(&self, state: usize, company: u8) -> Range<usize> {
        let wait = self.job.table.pieces.states[state].wait;
        if !wait.misses_turn(|| company != 0) {
            0..if self.job.shape.players == 1 { 1 } else { self.width }
        } else if !wait.misses_turn(|| true) {
            self.columns_on(self.square(state))
        } else {
            0..0
        }
    }

    #[inline(always)]
    fn load(&mut self) {
        for state in 0..self.job.shape.states {
            let source = &self.job.source[self.job.shape.row(state, self.index)..];
            let throws = self.throwing_columns(state, self.occupants(self.square(state)));
            let row = self.row(state);
            let row = &mut self.throwing[row];
            let sum = if throws.len() == row.len() {
                rows::copy_and_sum(self.processor, row, source)
            } else {
                row.fill(0.0);
                row[throws.clone()].copy_from_slice(&source[throws.clone()]);
                row[throws].iter().sum()
            };
            self.throwing_sums[state] = sum;
            self.tally.thrown[state] += sum;
        }
    }

    /// Makes every move as if the mover were alone, then drops those that end on another piece.
    #[inline(always)]
    fn arrive(&mut self, destination: &[f64]) {
        let Job { table, weights, shape, source, .. } = self.job;
        for (number, target) in table.targets.iter().enumerate() {
            // This is the longest arithmetic, so memory fetches the next tile's rows meanwhile.
            rows::prefetch(self.processor, source, shape.row(number, self.index + 1), self.width);
            rows::prefetch(self.processor, destination, number * shape.width, shape.width);
            let meets = target.meeting != Collision::Share;
            let (met_in, taken) =
                (self.columns_on(target.square), self.occupants(target.square) != 0);
            let row = self.row(number);
            let row = &mut self.outcome[row];
            let edges = if meets && taken { 0..0 } else { target.edges.clone() };
            rows::combine(
                row,
                self.throwing,
                &table.origin_rows[edges.clone()],
                &weights.arrives[edges],
            );
            if meets {
                row[met_in].iter_mut().for_each(|number| *number = 0.0);
            }
        }
    }

    #[inline(always)]
    fn meet_middle(&mut self) {
        let Job { table, weights, .. } = self.job;
        for piece in self.middle_pieces() {
            let square = self.square(self.middle[piece]);
            if table.board.collision == Collision::Swap {
                self.gather_swaps(piece);
            }
            if self.occupants(square).trailing_zeros() as usize != piece {
                continue;
            }
            let again = table.targets[self.job.shape.states..]
                .iter()
                .filter(|target| target.square == square);
            let targets = table.targets[table.pieces.on(square)].iter().chain(again);
            for target in targets.filter(|target| target.meeting != Collision::Share) {
                for edge in target.edges.clone() {
                    let from = table.edges[edge].from;
                    self.tally.facing[(piece - 1) * table.edges.len() + edge] +=
                        self.throwing_sums[from];
                    if target.meeting == Collision::Block {
                        self.stay_put(from, weights.meets[edge]);
                    }
                }
            }
        }
    }

    /// Adds the swaps that have sent a middle piece to where this tile has it. They come from other
    /// tiles, and fetching them here lets each thread write to its own tiles alone.
    #[inline(always)]
    fn gather_swaps(&mut self, piece: usize) {
        let Job { table, weights, shape, source, .. } = self.job;
        let displaced = table.pieces.states[self.middle[piece]];
        let stride = shape.states.pow((shape.players - 2 - piece) as u32);
        let tile_without_piece = self.index - self.middle[piece] * stride;
        for from in table.pieces.on(displaced.square) {
            let throws =
                self.throwing_columns(from, self.occupants(displaced.square) & !(1 << piece));
            for &edge in &table.edges_from[from] {
                let Edge { target, .. } = table.edges[edge];
                if table.targets[target].meeting != Collision::Swap {
                    continue;
                }
                for before in table.pieces.on(table.targets[target].square) {
                    if table.pieces.states[before].displaced_to(displaced.square) == displaced {
                        let row = shape.row(from, tile_without_piece + before * stride);
                        // For all but the last middle piece, the next tile's swaps come from the next row.
                        if stride > 1 {
                            rows::prefetch(self.processor, source, row + shape.width, self.width);
                        }
                        let source = &source[row..];
                        let outcome = &mut self.outcome[target * self.width..];
                        rows::add_scaled(
                            &mut outcome[throws.clone()],
                            weights.meets[edge],
                            &source[throws.clone()],
                        );
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn meet_last(&mut self) {
        let Job { table, weights, shape, .. } = self.job;
        let facing = &mut self.tally.facing[shape.players.saturating_sub(2) * table.edges.len()..];
        for meeting in &table.column_meetings {
            if self.occupants[usize::from(meeting.square)] == 0 {
                let thrown = self.throwing[meeting.before as usize];
                facing[meeting.edge as usize] += thrown;
                self.outcome[meeting.after as usize] +=
                    weights.meets[meeting.edge as usize] * thrown;
            }
        }
    }

    #[inline(always)]
    fn stay_put(&mut self, state: usize, weight: f64) {
        let (from, to) = (self.row(state), self.row(self.job.table.after_void_move[state]));
        rows::add_scaled(&mut self.outcome[to], weight, &self.throwing[from]);
    }

    /// Adds the throws that overshoot, and the turns that are missed.
    #[inline(always)]
    fn stay(&mut self) {
        let Job { table, weights, shape, source, .. } = self.job;
        for &(state, weight) in &weights.void {
            self.stay_put(state, weight);
        }
        for &state in &table.waiting {
            let throws = self.throwing_columns(state, self.occupants(self.square(state)));
            let source = &source[shape.row(state, self.index)..];
            let outcome = &mut self.outcome[table.after_missed_turn[state] * self.width..];
            for misses in [0..throws.start, throws.end.min(self.columns)..self.columns] {
                rows::add_scaled(
                    &mut outcome[misses.clone()],
                    weights.misses,
                    &source[misses.clone()],
                );
                self.tally.missed += source[misses].iter().sum::<f64>();
            }
        }
    }

    /// Takes out the states in which every piece is stuck, and alone.
    #[inline(always)]
    fn remove_draws(&mut self) {
        let table = self.job.table;
        let stuck_alone = |piece: usize| {
            let state = table.pieces.states[self.middle[piece]];
            state.is_stuck() && self.occupants(state.square) == 1 << piece
        };
        if !self.middle_pieces().all(stuck_alone) {
            return;
        }
        let lone = self.job.shape.players == 1;
        for &mover in &table.stuck {
            for &last in if lone { &[0][..] } else { &table.stuck } {
                let (ours, theirs) = (self.square(mover), self.square(last));
                if lone || ours != theirs && self.occupants(ours) | self.occupants(theirs) == 0 {
                    self.tally.drawn +=
                        core::mem::take(&mut self.outcome[mover * self.width + last]);
                }
            }
        }
    }
}
