//! What a roll means for the piece that throws it.

use super::event::MoveCause;
use crate::{
    board::{Board, Effect, Movement, Showing},
    roll::Roll,
    square::Spot,
};

/// All about a piece on which the meaning of its roll depends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Thrower {
    pub square: Spot,
    /// Whether its wait would have made it miss this turn.
    pub is_kept: bool,
    pub first_roll: bool,
    /// How often it has thrown in this turn.
    pub earlier_throws: u8,
}

impl Thrower {
    /// Whether only a roll that the square `needs` gets the piece off it.
    #[inline]
    pub fn is_trying(self, board: &Board) -> bool {
        let cell = board.cell(self.square);
        cell.needs && (cell.effect.wait.is_free() || self.is_kept)
    }

    #[inline]
    pub fn may_open(self, board: &Board) -> bool {
        self.square == board.start && (self.first_roll || !board.derived.memory.first_roll)
    }
}

/// Rolls with equal plans play alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    pub step: Step,
    /// Whether the roll earns a further throw.
    pub again: bool,
}

/// How a throw begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    FailedTry,
    /// A rule on the roll makes the move void.
    Cancelled,
    /// So many squares on, or back if negative.
    By(i16),
    /// Straight to a square, where a goose would repeat the `total`.
    Land {
        on: Spot,
        total: u8,
        cause: MoveCause,
    },
    /// To where the turn began.
    Back,
}

#[inline(always)]
pub(crate) fn plan(board: &Board, thrower: Thrower, roll: Roll) -> Plan {
    let Thrower { square, earlier_throws, .. } = thrower;
    if thrower.is_trying(board) && !Showing::of(roll).is_one_of(board.needs.of(square)) {
        return Plan { step: Step::FailedTry, again: false };
    }
    let rule = match board.rolls.is_empty() {
        true => Effect::NONE,
        false => board.rolls.effect(Showing::of(roll), square, earlier_throws + 1),
    };
    let total = roll.checked_total();
    let step = match rule.movement {
        Some(Movement::To(on)) => Step::Land { on, total, cause: MoveCause::Roll },
        Some(Movement::By(0)) => Step::Cancelled,
        Some(Movement::By(by)) => Step::By(by),
        Some(Movement::Back) => Step::Back,
        None => match thrower.may_open(board).then(|| board.openings.target(roll)).flatten() {
            Some(on) => Step::Land { on, total, cause: MoveCause::Opening },
            None => Step::By(total.into()),
        },
    };
    Plan { step, again: rule.again }
}
