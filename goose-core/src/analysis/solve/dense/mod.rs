//! The solver's fast path: a number for every joint state of the pieces, in one dense grid.
//!
//! A turn applies the mover's one-piece transitions along one axis of the grid, corrects for the
//! pieces that it meets, and rotates the axes. No transitions between joint states are stored.

mod first_mover;
mod flow;
mod grid;
mod mostly_held;
mod next_throw;
mod pieces;
mod rows;
mod size;
mod sums;
mod sweep;
mod tile;
mod transitions;

use self::{
    flow::{Clock, Flow},
    grid::{NoMemory, Shape},
    pieces::PieceStates,
    transitions::Transitions,
};
use super::{
    memory::{self, Allowance},
    totals::{Horizon, Question, Totals},
};
use crate::{
    analysis::{Path, error::AnalysisError, workers::Control},
    board::{
        Board, Cell, Collision, Derived, Effect, Memory, Movement, OpeningApplies, Overshoot,
        RollRule,
    },
};

/// Whether the sweep plays a board. Where a lone piece's throw leads is in its transitions, whatever
/// the cause. Between pieces it knows only one rule for the whole board, and relief from a hold.
///
/// There is no `..` and no `_ =>`, so that a new rule does not compile until it has an answer.
pub(super) fn plays(board: &Board) -> bool {
    let Board {
        start: _,
        finish: _,
        radix: _,
        min_players: _,
        max_players: _,
        dice: _,
        one_die_from: _,
        overshoot: Overshoot::Bounce | Overshoot::Stay | Overshoot::Win,
        collision,
        shared_start: _,
        chain: _,
        opening_applies: OpeningApplies::FromStart | OpeningApplies::FirstRoll,
        stakes: _,
        openings: _,
        rolls,
        decks: _,
        cells,
        needs: _,
        text: _,
        derived: Derived { memory, live: _, safe: _, acting: _, frees_by_passing: _ },
    } = board;
    let Memory { first_roll: _, turn_start, throws } = *memory;
    let knows_meetings = match collision {
        Collision::Swap | Collision::Block | Collision::Share => true,
        Collision::Capture => false,
    };
    // A further throw after a void move has no place in the grid.
    let plays_rule =
        |RollRule { again, on: _, from: _, nth_throw: _, to: _, by: _, back: _ }| !again;
    knows_meetings
        && (!turn_start && throws == 0)
        && rolls.iter().all(plays_rule)
        && cells.iter().all(|(_, cell)| plays_square(cell))
}

fn plays_square(cell: Cell) -> bool {
    let Cell {
        goose: _,
        repeat: _,
        effect: Effect { movement, wait: _, again: _ },
        deck,
        needs,
        until_passed,
        collision,
        fee: _,
        kind: _,
    } = cell;
    let leads_one_way = match movement {
        None | Some(Movement::To(_) | Movement::By(_)) => true,
        // It would let a piece end on its own square in many ways, each with other landings.
        Some(Movement::Back) => false,
    };
    leads_one_way && deck.is_none() && !needs && !until_passed && collision.is_none()
}

/// A question, sized up.
pub(super) struct Problem<'a> {
    question: Question<'a>,
    path: Path,
    pieces: PieceStates,
    shape: Shape,
    /// The cheapest that tells the seats apart.
    clock: Clock,
}

impl<'a> Problem<'a> {
    pub fn new(question: Question<'a>, path: Path) -> Self {
        let (pieces, players) = (PieceStates::reachable(&question), question.position.players());
        let shape = Shape::new(&pieces, players);
        let clock =
            if players > 2 && pieces.again.is_empty() { Clock::Turns } else { Clock::ThrowsBySeat };
        Self { question, path, pieces, shape, clock }
    }

    pub fn bytes(&self) -> f64 {
        self.bytes_under(self.clock)
    }

    fn bytes_under(&self, clock: Clock) -> f64 {
        let grids = clock.grids(self.shape.players, self.question.pool.is_some());
        size::bytes(self.question.board, &self.pieces, self.shape, grids)
            + memory::bytes_of_lengths(self.question.horizon)
    }

    pub fn most_threads(&self) -> usize {
        sweep::parts(self.shape)
    }

    pub fn solve(
        &self,
        allowance: Allowance,
        control: &Control<'_>,
    ) -> Result<Totals, AnalysisError> {
        let Self { question, shape, clock, path, .. } = *self;
        let transitions = Transitions::new(question.board, &self.pieces, shape, control)?;
        let follow = |question: &Question<'_>, clock, from: f64, to: f64| {
            let flow = Flow::new(question, &transitions, shape, clock, path, control);
            let flow = flow.map_err(|NoMemory| memory::refused(self.bytes_under(clock)))?;
            flow.run(|done| control.report(from + (to - from) * done))
        };
        let needs_second_pass = clock == Clock::Turns && question.wants_means;
        let share = if needs_second_pass { 0.6 } else { 1.0 };
        let seats = follow(&question, clock, 0.0, share)?;

        // So many turns are fewer throws, so a limit on throws needs a clock of throws.
        let Horizon { tolerance, steps } = question.horizon;
        let was_cut_off =
            clock == Clock::Turns && seats.undecided > tolerance && seats.steps() == steps;
        if was_cut_off && allowance.check(self.bytes_under(Clock::ThrowsBySeat)).is_ok() {
            return follow(&question, Clock::ThrowsBySeat, share, 1.0);
        }
        if !needs_second_pass {
            return Ok(seats);
        }
        let steps = if seats.undecided > tolerance { seats.steps() } else { steps };
        let horizon = Horizon { tolerance: seats.undecided, steps };
        let throws =
            follow(&Question { pool: None, horizon, ..question }, Clock::Throws, share, 1.0)?;
        Ok(combined(seats, throws))
    }
}

/// One answer from a flow that told the seats apart, and one that counted throws at least as far.
fn combined(seats: Totals, mut throws: Totals) -> Totals {
    let mut excess = seats.undecided - throws.undecided;
    for ending in throws.endings.iter_mut().rev() {
        let cut = excess.clamp(0.0, *ending);
        (*ending, excess) = (*ending - cut, excess - cut);
    }
    (throws.win, throws.draw, throws.winnings) = (seats.win, seats.draw, seats.winnings);
    throws.undecided = seats.undecided;
    throws
}
