//! A chain's linear equations, solved by sweeping its states until next to nothing is undecided.

use alloc::{vec, vec::Vec};

use super::MarkovChain;
use crate::{
    analysis::{
        error::AnalysisError,
        solve::totals::{DUST, Horizon},
        workers::Control,
    },
    engine::Phase,
    seat::MAX_PLAYERS,
    square::{Spot, SquareSet},
};

const STATES_BETWEEN_CHECKS: usize = 1 << 14;

/// By state, each seat's chance to win, that of a draw and the throws to come; and the most that is
/// undecided in any state.
pub(super) fn prospects(
    chain: &MarkovChain,
    horizon: Horizon,
    control: &Control<'_>,
) -> Result<(Vec<f64>, f64), AnalysisError> {
    let (states, players) = (chain.positions.len(), chain.players());
    let (draw, throws, width) = (players, players + 1, players + 2);
    let is_over = |state: usize| chain.positions[state].is_over();
    let can_end = leading_to(chain, (0..states).map(is_over).collect(), control)?;
    let may_not_end = leading_to(chain, can_end.iter().map(|can| !can).collect(), control)?;

    let (mut figures, mut undecided) = (vec![0.0; states * width], vec![0.0; states]);
    for (state, position) in chain.positions.iter().enumerate() {
        match position.phase {
            Phase::Won => figures[state * width + position.mover()] = 1.0,
            Phase::Draw => figures[state * width + draw] = 1.0,
            _ => undecided[state] = f64::from(can_end[state]),
        }
    }
    let left = settle(
        horizon,
        |left| control.report(horizon.progress_at(left, 0)),
        || {
            // Most throws lead on, so from the end backward one sweep covers many of them.
            for state in (0..states).rev() {
                check_at(state, control)?;
                if is_over(state) || !can_end[state] {
                    continue;
                }
                let (mut sums, mut open) = ([0.0; MAX_PLAYERS + 2], 0.0);
                sums[throws] = 1.0;
                for link in chain.links_from(state) {
                    let later = &figures[link.to as usize * width..][..width];
                    sums.iter_mut().zip(later).for_each(|(sum, later)| *sum += link.chance * later);
                    open += link.chance * undecided[link.to as usize];
                }
                figures[state * width..][..width].copy_from_slice(&sums[..width]);
                undecided[state] = if open < DUST { 0.0 } else { open };
            }
            Ok(undecided.iter().copied().fold(0.0, f64::max))
        },
    )?;
    for state in (0..states).filter(|&state| may_not_end[state]) {
        figures[state * width + throws] = f64::INFINITY;
    }
    Ok((figures, left.min(1.0)))
}

/// By square: the chance that a throw lands some piece there before the game is over.
pub(in crate::analysis::solve) fn ever_lands(
    chain: &MarkovChain,
    horizon: Horizon,
    control: &Control<'_>,
) -> Result<Vec<f64>, AnalysisError> {
    let (finish, mut reached) = (chain.rules.board().finish, SquareSet::default());
    chain.landings.iter().for_each(|squares| reached.extend(squares));
    let chance = |square: Spot| {
        control.report(f64::from(square.0) / f64::from(finish.0));
        if reached.contains(square) { lands_on(square, chain, horizon, control) } else { Ok(0.0) }
    };
    (0..=finish.0).map(Spot).map(chance).collect()
}

/// Follows a new game until it lands on a square, or ends.
fn lands_on(
    square: Spot,
    chain: &MarkovChain,
    horizon: Horizon,
    control: &Control<'_>,
) -> Result<f64, AnalysisError> {
    let lands: Vec<bool> = chain.landings.iter().map(|squares| squares.contains(square)).collect();
    let (mut chances, mut landed) = (chain.new_game(), 0.0);
    settle(horizon, drop, || {
        for state in 0..chances.len() {
            check_at(state, control)?;
            let chance = core::mem::take(&mut chances[state]);
            if chance < DUST || chain.positions[state].is_over() {
                continue;
            }
            for link in chain.links_from(state) {
                match lands[link.landings as usize] {
                    true => landed += link.chance * chance,
                    false => chances[link.to as usize] += link.chance * chance,
                }
            }
        }
        Ok(chances.iter().sum())
    })?;
    Ok(f64::min(landed, 1.0))
}

/// Repeats a `sweep`, which covers at least one throw and says how much is left undecided, until
/// that is little enough or has ceased to shrink.
fn settle(
    horizon: Horizon,
    report: impl Fn(f64),
    mut sweep: impl FnMut() -> Result<f64, AnalysisError>,
) -> Result<f64, AnalysisError> {
    const SWEEPS_BETWEEN_DOUBTS: usize = 1000;

    let (mut left, mut at_last_doubt) = (1.0, 1.0);
    for sweeps in 1..=horizon.steps {
        left = sweep()?;
        report(left);
        let has_ceased = sweeps % SWEEPS_BETWEEN_DOUBTS == 0
            && core::mem::replace(&mut at_last_doubt, left) - left < horizon.negligible();
        if left <= horizon.tolerance || has_ceased {
            break;
        }
    }
    Ok(left)
}

/// Marks every state from which some throws lead to a marked one.
fn leading_to(
    chain: &MarkovChain,
    mut marked: Vec<bool>,
    control: &Control<'_>,
) -> Result<Vec<bool>, AnalysisError> {
    let mut growing = true;
    while core::mem::take(&mut growing) {
        for state in (0..marked.len()).rev() {
            check_at(state, control)?;
            if !marked[state] && chain.links_from(state).iter().any(|link| marked[link.to as usize])
            {
                (marked[state], growing) = (true, true);
            }
        }
    }
    Ok(marked)
}

fn check_at(state: usize, control: &Control<'_>) -> Result<(), AnalysisError> {
    if state % STATES_BETWEEN_CHECKS == 0 { control.check() } else { Ok(()) }
}
