//! One turn of the mover, for a whole grid, on all threads.

use alloc::vec::Vec;

use rayon::prelude::*;

use super::{
    grid::Shape,
    table::Table,
    tally::Tally,
    tile::{ANY_WIDTH, Bench, Job},
};
use crate::analysis::{
    error::AnalysisError,
    processor::{self, Processor, Work},
};

/// Into how many parts a grid is cut. It depends on the grid alone, so that the number of threads
/// does not change how sums are rounded.
pub(super) fn parts(shape: Shape) -> usize {
    const SMALLEST_WORTH_A_THREAD: usize = 25_000;
    const MOST: usize = 64;
    let wanted = (shape.len() / SMALLEST_WORTH_A_THREAD).clamp(1, MOST);
    shape.tiles.div_ceil(shape.tiles.div_ceil(wanted))
}

pub(super) struct Sweeper {
    benches: Vec<Bench>,
}

impl Sweeper {
    pub fn new(table: &Table<'_>, shape: Shape) -> Result<Self, AnalysisError> {
        let benches = (0..parts(shape)).map(|_| Bench::new(table, shape));
        Ok(Self { benches: benches.collect::<Result<_, _>>()? })
    }

    pub fn sweep(&mut self, job: Job<'_>, destination: &mut [f64]) -> Result<Tally, AnalysisError> {
        let tiles_each = job.shape.tiles.div_ceil(self.benches.len());
        let tile_len = job.shape.passed_tile_len();
        let parts = destination.par_chunks_mut(tiles_each * tile_len).zip(&mut self.benches);
        parts.enumerate().try_for_each(|(part, (destination, bench))| {
            processor::run(Part { job, first_tile: part * tiles_each, destination, bench })
        })?;
        let mut tally = Tally::new(job.table, job.shape);
        self.benches.iter_mut().for_each(|bench| tally.absorb(&mut bench.tally));
        Ok(tally)
    }
}

struct Part<'a> {
    job: Job<'a>,
    first_tile: usize,
    destination: &'a mut [f64],
    bench: &'a mut Bench,
}

impl Work for Part<'_> {
    type Output = Result<(), AnalysisError>;

    #[inline(always)]
    fn run(self, processor: impl Processor) -> Self::Output {
        // Knowing the length of the rows at compile time is worth much, and most editions have these.
        match (self.job.shape.width, self.job.shape.padded_columns) {
            (48, 48) => self.play::<48>(processor),
            (64, 64) => self.play::<64>(processor),
            _ => self.play::<ANY_WIDTH>(processor),
        }
    }
}

impl Part<'_> {
    #[inline(always)]
    fn play<const WIDTH: usize>(self, processor: impl Processor) -> Result<(), AnalysisError> {
        let tiles = self.destination.chunks_mut(self.job.shape.passed_tile_len());
        for (tile, destination) in (self.first_tile..).zip(tiles) {
            self.bench.play::<WIDTH>(processor, self.job, tile, destination);
            self.job.control.check()?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::{super::pieces::Pieces, *};
    use crate::{
        Game, Rules,
        analysis::{moves::ClassesBySquare, workers::Control},
    };

    #[test]
    fn cancelling_stops_the_sweep_inside_its_only_tile() {
        let game = Game::new(Rules::builder(255).build().unwrap(), 2).unwrap();
        let (board, control) = (game.rules().board(), &Control::default());
        let classes = ClassesBySquare::new(board);
        let pieces = Pieces::reachable(&game, &classes);
        let shape = Shape::new(&pieces, 2);
        let table = &Table::new(board, classes, pieces, shape, control).unwrap();
        let (source, mut destination) = (&vec![1.0; shape.len()], vec![-1.0; shape.len()]);
        let weights = &table.chances;
        let job =
            Job { table, shape, weights, source, add: false, counts_meetings: false, control };

        control.cancel();
        let result = Sweeper::new(table, shape).unwrap().sweep(job, &mut destination);
        assert_eq!(result.err(), Some(AnalysisError::Cancelled));
        assert!(destination.iter().all(|&number| number == -1.0));
    }
}
