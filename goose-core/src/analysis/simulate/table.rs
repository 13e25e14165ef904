//! Every move of a lone piece, packed for looking up.

use alloc::vec::Vec;

use crate::{
    analysis::moves::{Move, RollClass, first_roll_matters, roll_classes},
    board::{Board, Collision},
    square::Square,
};

/// The bits of a move's flags.
pub(super) mod flag {
    pub const VOID: u8 = 1;
    pub const WINS: u8 = 2;
    pub const AGAIN: u8 = 4;
    pub const BLOCKED_IF_TAKEN: u8 = 8;
    pub const SWAPS_IF_TAKEN: u8 = 16;
    /// No move: the random word is one of the few that would bias the dice.
    pub const REDRAW: u8 = 32;
}

/// Dice with so few outcomes get a class for each, which saves looking the class up.
const MOST_OUTCOMES_AS_COLUMNS: u64 = 64;

/// The moves stand in a row for each origin, with a column for each class of rolls.
pub(super) struct Table<'a> {
    pub board: &'a Board,
    pub classes: Vec<RollClass>,
    /// A class for each of the equally likely ways in which the dice can fall.
    pub class_of_outcome: Vec<u16>,
    /// The end, the wait and the flags, a byte each from the lowest.
    pub packed: Vec<u32>,
    pub fees: Vec<u32>,
    /// The row for a player's first roll from the start. Where that is a row of its own it is the
    /// finish's, from which nobody throws.
    pub first_roll_row: u8,
}

impl<'a> Table<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut classes = roll_classes(board);
        if board.dice.total_weight() <= MOST_OUTCOMES_AS_COLUMNS {
            let outcomes = |class: RollClass| {
                core::iter::repeat_n(RollClass { weight: 1, ..class }, class.weight as usize)
            };
            classes = classes.into_iter().flat_map(outcomes).collect();
        }
        let outcomes = (0..)
            .zip(&classes)
            .flat_map(|(index, class)| core::iter::repeat_n(index, class.weight as usize));
        let mut table = Self {
            board,
            class_of_outcome: outcomes.collect(),
            classes,
            packed: Vec::new(),
            fees: Vec::new(),
            first_roll_row: if first_roll_matters(board) { board.finish } else { board.start }
                as u8,
        };
        let entries = 0..(board.finish as usize + 1) * table.classes.len();
        (table.packed, table.fees) = entries
            .map(|entry| table.entry(entry))
            .map(|made| (pack(&made), made.fee as u32))
            .unzip();
        table
    }

    pub fn entry(&self, entry: usize) -> Move {
        let (row, class) =
            ((entry / self.classes.len()) as Square, self.classes[entry % self.classes.len()]);
        let first_roll = row == self.board.finish;
        let origin = if first_roll { self.board.start } else { row.max(self.board.start) };
        Move::new(self.board, origin, class.roll, first_roll)
    }
}

fn pack(made: &Move) -> u32 {
    let flags = [
        (made.void, flag::VOID),
        (made.wins, flag::WINS),
        (made.again, flag::AGAIN),
        (made.meeting == Collision::Block, flag::BLOCKED_IF_TAKEN),
        (made.meeting == Collision::Swap, flag::SWAPS_IF_TAKEN),
    ];
    let flags =
        flags.into_iter().fold(0, |flags, (holds, flag)| if holds { flags | flag } else { flags });
    u32::from_le_bytes([made.end as u8, made.wait.0, flags, 0])
}
