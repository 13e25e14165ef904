//! The simulator's fast path: 256 games side by side, from a table that the engine fills.

mod move_table;
mod payments;
mod runner;
mod start;
mod step;
mod streams;

use alloc::vec::Vec;

use self::{move_table::MoveTable, runner::Runner, start::Start};
use super::{counts::Counts, job::Job};
use crate::{
    analysis::{
        Path,
        error::AnalysisError,
        processor,
        workers::{Control, on_each_thread},
    },
    board::{Board, Cell, Collision, Derived, Effect, Memory, Movement, OpeningApplies, Overshoot},
};

/// With `one_die_from`, the table needs a column for each way in which the dice can fall.
const MOST_OUTCOMES_WITH_ONE_DIE: u64 = 6 * 6 * 6 * 6;

/// Where the lanes begin a job's games, if they can play them.
pub(super) fn start(job: &Job<'_>) -> Option<Start> {
    Start::new(job.board, &job.first.position).filter(|_| plays(job.board))
}

/// Whether the lanes play a board. What a lone piece does in one throw is in their table, whatever
/// its cause. Between pieces they know only what is named here.
///
/// There is no `..` and no `_ =>`, so that a new rule does not compile until it has an answer.
fn plays(board: &Board) -> bool {
    let Board {
        start: _,
        finish: _,
        radix: _,
        min_players: _,
        max_players: _,
        dice,
        one_die_from,
        overshoot: Overshoot::Bounce | Overshoot::Stay | Overshoot::Win,
        collision: Collision::Swap | Collision::Block | Collision::Share | Collision::Capture,
        shared_start: _,
        chain: _,
        opening_applies: OpeningApplies::FromStart | OpeningApplies::FirstRoll,
        stakes: _,
        openings: _,
        rolls: _,
        decks: _,
        cells,
        needs: _,
        text: _,
        derived: Derived { memory, live: _, safe: _, acting: _, frees_by_passing: _ },
    } = board;
    let Memory { first_roll: _, turn_start, throws } = *memory;
    let has_room = one_die_from.is_none() || dice.total_weight() <= MOST_OUTCOMES_WITH_ONE_DIE;
    has_room && !turn_start && throws == 0 && cells.iter().all(|(_, cell)| plays_square(cell))
}

fn plays_square(cell: Cell) -> bool {
    let Cell {
        goose: _,
        repeat: _,
        effect:
            Effect {
                movement: None | Some(Movement::To(_) | Movement::By(_) | Movement::Back),
                wait: _,
                again: _,
            },
        deck,
        needs: _,
        until_passed,
        collision:
            None | Some(Collision::Swap | Collision::Block | Collision::Share | Collision::Capture),
        fee: _,
        kind: _,
    } = cell;
    deck.is_none() && !until_passed
}

/// Each thread's share of the games, added to `nothing`.
pub(super) fn simulate(
    job: &Job<'_>,
    start: Start,
    nothing: &Counts,
    path: Path,
    control: &Control<'_>,
) -> Vec<Result<Counts, AnalysisError>> {
    let table = MoveTable::new(job.board);
    on_each_thread(|| {
        processor::run(path, Runner::new(job, &table, start, nothing.clone(), control))
    })
}
