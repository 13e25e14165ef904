//! The states in which one piece can be.

use alloc::{collections::BTreeSet, vec::Vec};
use core::{cmp::Ordering, ops::Range};

use crate::{
    analysis::moves::{ClassesBySquare, Move, first_roll_matters},
    board::{Board, Collision},
    game::{Game, Wait},
    seat::MAX_PLAYERS,
    square::Square,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    pub square: Square,
    pub wait: Wait,
    /// Whether its first roll is still to come, on a board where that matters.
    pub fresh: bool,
}

impl Piece {
    pub fn of(game: &Game, seat: usize) -> Self {
        let fresh =
            first_roll_matters(game.rules().board()) && !game.state.has_thrown.contains(seat);
        Self { square: game.positions()[seat], wait: game.waits()[seat], fresh }
    }

    pub fn after(made: &Move) -> Self {
        Self { square: made.end, wait: made.wait, fresh: false }
    }

    pub fn after_void_move(self) -> Self {
        Self { fresh: false, ..self }
    }

    pub fn after_missed_turn(self) -> Self {
        Self { wait: self.wait.after_missed_turn(), ..self }
    }

    pub fn displaced_to(self, square: Square) -> Self {
        Self { square, wait: Wait::FREE, ..self }
    }

    /// Whether only another piece can ever let it throw.
    pub fn is_stuck(self) -> bool {
        self.wait.is_endless()
    }

    /// Whether it throws when it has company. Under swaps, it can have company only on the start.
    pub fn ever_throws(self, board: &Board) -> bool {
        !self.wait.misses_turn(|| board.collision != Collision::Swap || self.square == board.start)
    }
}

impl Ord for Piece {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.square, self.wait.0, self.fresh).cmp(&(other.square, other.wait.0, other.fresh))
    }
}

impl PartialOrd for Piece {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Every state that a piece of a game can come to, numbered in the order of the squares.
pub(super) struct Pieces {
    pub states: Vec<Piece>,
    /// The states from which a piece that has just arrived throws again.
    pub again: Vec<usize>,
    by_square: Vec<Range<usize>>,
}

impl Pieces {
    pub fn reachable(game: &Game, classes: &ClassesBySquare) -> Self {
        let board = game.rules().board();
        let mut open: Vec<_> = (0..game.players()).map(|seat| Piece::of(game, seat)).collect();
        let displaced_fresh = open.iter().any(|piece| piece.fresh && piece.square != board.start);
        let (mut found, mut again, mut origins) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        while let Some(piece) = open.pop() {
            if !found.insert(piece) {
                continue;
            }
            open.push(piece.after_missed_turn());
            if !piece.ever_throws(board) || !origins.insert((piece.square, piece.fresh)) {
                continue;
            }
            open.push(piece.after_void_move());
            if board.collision == Collision::Swap {
                open.extend(
                    [false, displaced_fresh]
                        .map(|fresh| Piece { fresh, ..piece }.displaced_to(piece.square)),
                );
            }
            for class in classes.on(piece.square) {
                let made = Move::new(board, piece.square, class.roll, piece.fresh);
                if !made.void && !made.wins {
                    open.push(Piece::after(&made));
                    again.extend(made.again.then(|| Piece::after(&made)));
                }
            }
        }
        let states: Vec<_> = found.into_iter().collect();
        let first_on = |square| states.partition_point(|piece| piece.square < square);
        let by_square =
            (0..=board.finish).map(|square| first_on(square)..first_on(square + 1)).collect();
        let again = again.iter().filter_map(|piece| states.binary_search(piece).ok()).collect();
        Self { states, again, by_square }
    }

    pub fn number(&self, piece: Piece) -> usize {
        self.states.binary_search(&piece).expect("the states are closed under every move")
    }

    /// The states of a game's pieces, in the order of play from `mover` on.
    pub fn joint(&self, game: &Game, mover: usize) -> [usize; MAX_PLAYERS] {
        let state = |piece| self.number(Piece::of(game, (mover + piece) % game.players()));
        core::array::from_fn(|piece| if piece < game.players() { state(piece) } else { 0 })
    }

    #[inline]
    pub fn on(&self, square: Square) -> Range<usize> {
        self.by_square[square as usize].clone()
    }
}
