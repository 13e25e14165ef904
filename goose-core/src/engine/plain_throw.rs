//! A short cut for the commonest input, which halves the time of a game.

use super::{
    event::Event,
    plan::{Plan, Step, Thrower, plan},
    position::{Phase, Position},
    sink::Sink,
    turns::go_round,
    walk::Steps,
};
use crate::{board::Board, roll::Roll};

/// If a roll only steps a free piece to a plain and empty square, plays it as
/// [`play_in_full`](super::play::play_in_full) would. Otherwise it does nothing, and returns false.
#[inline(always)]
pub(crate) fn play_if_plain(
    board: &Board,
    position: &mut Position,
    roll: Roll,
    sink: &mut impl Sink,
) -> bool {
    let seat = position.mover();
    let is_racing = matches!(position.phase, Phase::Throw);
    if !is_racing || !position.waits[seat].is_free() || board.derived.frees_by_passing {
        return false;
    }
    let thrower = Thrower { is_kept: false, ..position.thrower() };
    let Plan { step: Step::By(by @ 1..), again: false } = plan(board, thrower, roll) else {
        return false;
    };
    let Steps { walk, landing, overshot, fees } = Steps::by(board, thrower.square, by);
    let acts = board.derived.acting.contains(landing) | (landing == board.finish);
    if acts | overshot | (fees > 0) | position.has_company_on(landing, seat) {
        return false;
    }

    sink.tell(Event::Rolled { seat, roll });
    sink.walk(seat, walk);
    position.yet_to_throw.remove(seat);
    position.place(seat, landing);
    let somebody_can_throw = go_round(board, position, seat, 1, sink);
    debug_assert!(somebody_can_throw, "the mover is free");
    true
}
