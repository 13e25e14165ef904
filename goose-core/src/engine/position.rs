//! All that the future of a game depends on.

use super::plan::Thrower;
use crate::{
    board::{Board, Wait},
    dice::Dice,
    seat::{MAX_PLAYERS, Seat, SeatSet},
    square::Spot,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub squares: [Spot; MAX_PLAYERS],
    pub waits: [Wait; MAX_PLAYERS],
    players: u8,
    /// Whose turn it is or, once the game is over, whose it was.
    mover: u8,
    pub phase: Phase,
    pub turn: Turn,
    /// The seats whose pieces are in play, and those whose pieces have reached the finish. The
    /// others have left.
    pub racing: SeatSet,
    pub finished: SeatSet,
    /// The seats whose first roll is still to come, on a board that asks.
    pub yet_to_throw: SeatSet,
    pub play_on: bool,
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    RollOff(RollOff),
    Throw,
    Card(DueCard),
    Won,
    Draw,
}

/// One round of the roll-off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RollOff {
    pub to_throw: SeatSet,
    pub leaders: SeatSet,
    pub best: u8,
}

impl RollOff {
    pub const NONE: Self = Self { to_throw: SeatSet::EMPTY, leaders: SeatSet::EMPTY, best: 0 };

    pub fn among(seats: SeatSet) -> Self {
        Self { to_throw: seats, ..Self::NONE }
    }
}

/// A card that is still to be taken, and what it needs to know of the throw that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DueCard {
    pub deck: u8,
    pub thrown_from: Spot,
    /// Whether the roll has earned a further throw.
    pub again: bool,
}

/// The mover's turn so far, as far as the board's [`Memory`](crate::board::Memory) goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    /// `None` before its first throw.
    pub began_on: Option<Spot>,
    pub throws: u8,
}

impl Position {
    /// 1 to 8 free pieces on the start, of which seat 0 throws first.
    #[inline]
    pub fn new(board: &Board, players: usize) -> Self {
        let everybody = SeatSet::all(players);
        Self {
            squares: [board.start; MAX_PLAYERS],
            waits: [Wait::FREE; MAX_PLAYERS],
            players: players as u8,
            mover: 0,
            phase: Phase::Throw,
            turn: Turn::default(),
            racing: everybody,
            finished: SeatSet::EMPTY,
            yet_to_throw: if board.derived.memory.first_roll { everybody } else { SeatSet::EMPTY },
            play_on: false,
        }
    }

    pub fn begin_roll_off(&mut self) {
        self.phase = Phase::RollOff(RollOff::among(self.racing));
        self.begin_turn(self.racing.first().unwrap_or(0));
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        !self.racing.contains(seat) && !self.finished.contains(seat)
    }

    #[inline]
    pub fn players(&self) -> usize {
        self.players.into()
    }

    #[inline]
    pub fn mover(&self) -> Seat {
        // The remainder changes nothing, but spares every index a check.
        Seat::from(self.mover) % MAX_PLAYERS
    }

    #[inline]
    pub fn begin_turn(&mut self, seat: Seat) {
        (self.mover, self.turn) = (seat as u8, Turn::default());
    }

    /// Writes all the squares as one word, since reading them so just after writing one byte stalls
    /// a processor.
    #[inline(always)]
    pub fn place(&mut self, seat: Seat, square: Spot) {
        let change = u64::from(self.squares[seat].0 ^ square.0) << (8 * seat);
        let word = u64::from_le_bytes(self.squares.map(|square| square.0)) ^ change;
        self.squares = word.to_le_bytes().map(Spot);
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Draw)
    }

    /// The dice of the next throw.
    #[inline]
    pub fn dice(&self, board: &Board) -> Dice {
        match self.phase {
            Phase::RollOff(_) => board.dice,
            _ => board.dice_on(self.squares[self.mover()]),
        }
    }

    /// The racing pieces on a square, other than that of `seat`.
    #[inline(always)]
    pub fn others_on(&self, square: Spot, seat: Seat) -> SeatSet {
        self.racing.without(seat).where_equal(self.squares.map(|square| square.0), square.0)
    }

    #[inline(always)]
    pub fn has_company_on(&self, square: Spot, seat: Seat) -> bool {
        !self.others_on(square, seat).is_empty()
    }

    /// Whether a piece's wait keeps it from an ordinary throw.
    #[inline(always)]
    pub fn is_kept(&self, seat: Seat) -> bool {
        self.waits[seat].misses_turn(|| self.has_company_on(self.squares[seat], seat))
    }

    /// All about the mover on which the meaning of its roll depends.
    #[inline(always)]
    pub fn thrower(&self) -> Thrower {
        let seat = self.mover();
        Thrower {
            square: self.squares[seat],
            is_kept: self.is_kept(seat),
            first_roll: self.yet_to_throw.contains(seat),
            earlier_throws: self.turn.throws,
        }
    }

    /// Remembers that the mover has thrown.
    #[inline]
    pub fn note_throw(&mut self, board: &Board) {
        let (seat, memory) = (self.mover(), board.derived.memory);
        self.yet_to_throw.remove(seat);
        self.turn.throws = memory.throws.min(self.turn.throws + 1);
        if memory.turn_start {
            self.turn.began_on.get_or_insert(self.squares[seat]);
        }
    }

    /// The same position with the seats numbered from the mover on, and the seat that is now 0.
    ///
    /// No rule of the race asks for a seat's number. The roll-off does, and so stays as it is.
    #[cfg(feature = "portable-analysis")]
    pub fn renumbered(&self) -> (Self, Seat) {
        if matches!(self.phase, Phase::RollOff(_)) {
            return (*self, 0);
        }
        let (mut turned, mut old) = (Self { mover: 0, ..*self }, self.mover());
        let mut sets = [SeatSet::EMPTY; 3];
        for new in 0..self.players() {
            (turned.squares[new], turned.waits[new]) = (self.squares[old], self.waits[old]);
            for (set, before) in
                sets.iter_mut().zip([self.racing, self.finished, self.yet_to_throw])
            {
                if before.contains(old) {
                    set.insert(new);
                }
            }
            old = crate::seat::after(old, self.players());
        }
        [turned.racing, turned.finished, turned.yet_to_throw] = sets;
        (turned, self.mover())
    }
}
