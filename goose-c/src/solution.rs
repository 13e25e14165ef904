//! Reading what the solver found.

use std::mem::MaybeUninit;

use goose_core::Solution;

use crate::{analysis::goose_odds, boundary::*, error::*, simulation::quantile};

/// The exact figures of a new game. Yours to free. It never changes, so threads may share it.
#[derive(Debug)]
pub struct goose_solution(pub(crate) Solution);

/// A solution's figures for the whole table.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_solution_info {
    /// Each seat's chance, and how much is undecided.
    pub odds: goose_odds,
    /// The mean number of throws in a game, by all players together.
    pub mean_throws: f64,
    /// The mean number of turns, missed ones included.
    pub mean_turns: f64,
    /// Zero.
    pub reserved: [u64; 14],
}

fn solved(solution: Option<&goose_solution>) -> Result<&Solution> {
    Ok(&required(solution, "solution")?.0)
}

/// The figures for the whole table.
#[unsafe(no_mangle)]
pub extern "C" fn goose_solution_get_info(
    solution: Option<&goose_solution>,
    info: Option<&mut MaybeUninit<goose_solution_info>>,
) -> i32 {
    guard(|| {
        let found = solved(solution)?;
        let figures = goose_solution_info {
            odds: goose_odds::new(&found.win, found.draw, found.undecided, found.converged),
            mean_throws: found.mean_throws,
            mean_turns: found.mean_turns,
            ..Default::default()
        };
        put(info, "info", figures)
    })
}

/// Each seat's mean balance at the end. The list is empty if the rules have no stakes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_solution_tokens(
    solution: Option<&goose_solution>,
    buffer: *mut f64,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(solved(solution)?.tokens.iter().flatten().copied()))
}

/// The landings a game on each square from 0 to the finish, as goose_svg_options takes them for `heat`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_solution_landings(
    solution: Option<&goose_solution>,
    buffer: *mut f64,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(solved(solution)?.landings.iter().copied()))
}

/// By number of throws, from 0: the chance that a game has exactly that many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_solution_throws_distribution(
    solution: Option<&goose_solution>,
    buffer: *mut f64,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(solved(solution)?.throws_distribution.iter().copied()))
}

/// The fewest throws within which a game ends with a chance of `q`: the median for 0.5. It is
/// GOOSE_NONE if too much is undecided to tell.
#[unsafe(no_mangle)]
pub extern "C" fn goose_solution_throws_quantile(
    solution: Option<&goose_solution>,
    q: f64,
    throws: Option<&mut MaybeUninit<i64>>,
) -> i32 {
    guard(|| put(throws, "throws", quantile(q, |q| Ok(solved(solution)?.throws_quantile(q)))?))
}

/// Releases a solution. NULL is harmless.
#[unsafe(no_mangle)]
pub extern "C" fn goose_solution_free(solution: Option<Box<goose_solution>>) {
    drop(solution);
}
