//! The general solver: the chain of all the positions that a game can come to, from the engine.

mod chain;
mod flow;
mod outcomes;
mod size;

pub(super) use self::{
    chain::{Chain, Incomplete},
    flow::{Flow, Start},
    size::bytes,
};
use super::{
    memory::{self, Allowance},
    totals::{Question, Totals},
};
use crate::analysis::{error::AnalysisError, workers::Control};

pub(super) fn solve(
    question: &Question<'_>,
    allowance: Allowance,
    control: &Control<'_>,
) -> Result<Totals, AnalysisError> {
    let estimate = bytes(question, control)?;
    allowance.check(estimate)?;

    let (position, seat) = question.position.renumbered();
    let start = Start { position, seat, chance: 1.0, pool: question.pool.unwrap_or(0.0) };
    let bytes_of = |positions, links| size::bytes_of(question, positions as f64, links as f64);
    let fits = |positions, links| bytes_of(positions, links) <= allowance.limit as f64;
    let flow = Chain::explore(question, [position], fits, control)
        .and_then(|chain| Flow::new(chain, question, position.players(), &[start]));
    let flow = flow.map_err(|incomplete| match incomplete {
        Incomplete::Cancelled => AnalysisError::Cancelled,
        Incomplete::NoMemory => memory::refused(estimate),
        Incomplete::TooLarge { positions, links } => AnalysisError::TooLarge {
            needed: bytes_of(positions, links) as u64,
            limit: allowance.limit,
            limited_by_machine: false,
        },
    })?;
    flow.run(question, Totals::new(question), 0.0, control, |done| control.report(done))
}
