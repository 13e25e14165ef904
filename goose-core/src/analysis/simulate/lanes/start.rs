//! The position from which every lane's game begins.

use crate::{
    board::Board,
    engine::{Phase, Position},
    seat::{Seat, SeatSet},
};

#[derive(Clone, Copy)]
pub(in crate::analysis::simulate) struct Start {
    /// The lanes number the seats from the first mover on.
    pub position: Position,
    pub first_mover: Seat,
    /// How many seats, so numbered, have made their first roll.
    pub have_rolled: u8,
}

impl Start {
    /// `None` if the lanes cannot play on from this position.
    pub fn new(board: &Board, position: &Position) -> Option<Self> {
        let (position, first_mover) = position.renumbered();
        let (players, squares) = (position.players(), position.squares);
        let is_a_plain_race = position.phase == Phase::Throw
            && position.racing == SeatSet::all(players)
            && !position.play_on;
        // First rolls must come in order, and from the start.
        let have_rolled = players - position.yet_to_throw.len();
        let waits_on_the_start = |seat: Seat| {
            seat >= have_rolled && squares[seat] == board.start && position.waits[seat].is_free()
        };
        // A move would displace both pieces, where the engine takes one.
        let is_crowded = |seat: Seat| {
            board.collision_on(squares[seat]).displaces()
                && position.has_company_on(squares[seat], seat)
        };
        (is_a_plain_race
            && position.yet_to_throw.iter().all(waits_on_the_start)
            && !(0..players).any(is_crowded))
        .then_some(Self { position, first_mover, have_rolled: have_rolled as u8 })
    }
}
