//! What a sweep adds up on its way.

use alloc::{vec, vec::Vec};

use super::{grid::Shape, rows, table::Table};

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
