//! Setting a game up.

#[cfg(feature = "alloc")]
use alloc::{string::String, sync::Arc};

use super::{
    event::{Event, PaymentCause},
    positions::Positions,
    state::{Phase, RollOff, State},
    wait::Wait,
};
use crate::{
    board::{Board, Collision},
    movement::MoveCause,
    play_error::PlayError,
    seat::{MAX_PLAYERS, Seat, SeatSet},
    square::Square,
    tokens::Tokens,
};

const MAX_CARRIED_POOL: Tokens = 1_000_000_000_000_000;

/// Who plays and how a game begins. [`Game::with_setup`](crate::Game::with_setup) checks it.
///
/// ```
/// use goose_core::{Game, Rules, Setup};
///
/// let game = Game::with_setup(Rules::classic(), Setup::new(3).first(2).positions([60, 3, 0]))?;
/// assert_eq!((game.to_move(), game.positions()), (Some(2), &[60, 3, 0][..]));
/// # Ok::<(), goose_core::PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Setup {
    pub(crate) players: usize,
    #[cfg(feature = "alloc")]
    pub(crate) names: Option<Arc<[String]>>,
    pub(crate) first: Option<Seat>,
    pub(crate) roll_off: bool,
    /// How many squares were given, counted to one too many, and those that any game has room for.
    pub(crate) positions: Option<(usize, [Square; MAX_PLAYERS])>,
    pub(crate) pool: Tokens,
}

impl Setup {
    /// So many nameless players, whom narration calls "Player 1", "Player 2" and so on.
    #[inline]
    pub fn new(players: usize) -> Self {
        Self {
            players,
            #[cfg(feature = "alloc")]
            names: None,
            first: None,
            roll_off: false,
            positions: None,
            pool: 0,
        }
    }

    /// One player for each name. A name is any text of at most 64 characters.
    #[cfg(feature = "alloc")]
    pub fn named(names: impl IntoIterator<Item: Into<String>>) -> Self {
        let names: Arc<[String]> = names.into_iter().map(Into::into).collect();
        Self { players: names.len(), names: Some(names), ..Self::new(0) }
    }

    /// Who throws first, instead of seat 0.
    pub fn first(self, seat: Seat) -> Self {
        Self { first: Some(seat), ..self }
    }

    /// Whether every seat throws once, and the highest total begins. A lone player just begins.
    pub fn roll_off(self, roll_off: bool) -> Self {
        Self { roll_off, ..self }
    }

    /// Where each seat's piece begins. It is free there, and the square does not act.
    pub fn positions(self, positions: impl IntoIterator<Item = Square>) -> Self {
        let mut positions = positions.into_iter();
        let mut squares = [0; MAX_PLAYERS];
        let kept =
            squares.iter_mut().zip(&mut positions).map(|(slot, square)| *slot = square).count();
        Self { positions: Some((kept + positions.take(1).count(), squares)), ..self }
    }

    /// The pool of a drawn game, carried into this one.
    pub fn pool(self, pool: Tokens) -> Self {
        Self { pool, ..self }
    }

    #[cfg(feature = "alloc")]
    pub(super) fn name(&self, seat: Seat) -> Option<&str> {
        self.names.as_ref()?.get(seat).map(String::as_str)
    }

    #[inline]
    pub(super) fn first_state(&self, board: &Board) -> Result<State, PlayError> {
        self.check_players(board)?;
        self.check_positions(board)?;
        self.check_pool(board)?;
        let players = self.players;
        let mut state = State {
            players,
            phase: match self.roll_off && players > 1 {
                true => Phase::RollOff(RollOff::among(SeatSet::all(players))),
                false => Phase::Race,
            },
            seat: self.first.unwrap_or(0),
            positions: Positions::new(players, self.squares(board)),
            waits: [Wait::FREE; MAX_PLAYERS],
            has_thrown: SeatSet::default(),
            balances: [0; MAX_PLAYERS],
            pool: self.pool,
            throws: 0,
            turns: 0,
        };
        if let Some(stakes) = board.stakes {
            (0..players).for_each(|seat| state.pay(seat, stakes.ante));
        }
        Ok(state)
    }

    fn squares(&self, board: &Board) -> [Square; MAX_PLAYERS] {
        self.positions.map_or([board.start; MAX_PLAYERS], |(_, given)| given)
    }

    pub(super) fn events(&self, board: &Board) -> impl Iterator<Item = Event> + Clone + use<> {
        let (seats, from) = (0..self.players, board.start);
        let carried = Event::PoolCarried { seat: self.first.unwrap_or(0), pool: self.pool };
        let placed = seats.clone().zip(self.squares(board)).filter(move |&(_, to)| to != from);
        let amount = board.stakes.map_or(0, |stakes| stakes.ante);
        let paying = seats.filter(move |_| amount > 0);
        (self.pool > 0)
            .then_some(carried)
            .into_iter()
            .chain(placed.map(move |(seat, to)| Event::Moved {
                seat,
                from,
                to,
                cause: MoveCause::Setup,
            }))
            .chain(paying.map(move |seat| Event::Paid { seat, amount, cause: PaymentCause::Ante }))
    }

    fn check_players(&self, board: &Board) -> Result<(), PlayError> {
        let (players, min, max) = (self.players, board.min_players, board.max_players);
        if players < min {
            return Err(PlayError::TooFewPlayers { players, min });
        }
        if players > max {
            return Err(PlayError::TooManyPlayers { players, max });
        }
        #[cfg(feature = "alloc")]
        for (seat, name) in self.names.iter().flat_map(|names| names.iter()).enumerate() {
            let max = crate::board::MAX_TEXT_CHARS;
            if name.chars().nth(max).is_some() {
                return Err(PlayError::NameTooLong { seat, max });
            }
        }
        match self.first {
            Some(_) if self.roll_off => Err(PlayError::FirstSeatAndRollOff),
            Some(seat) if seat >= players => Err(PlayError::NoSuchSeat { seat, players }),
            _ => Ok(()),
        }
    }

    fn check_positions(&self, board: &Board) -> Result<(), PlayError> {
        let Some((given, squares)) = self.positions else { return Ok(()) };
        if given > MAX_PLAYERS {
            return Err(PlayError::TooManyPositions { players: self.players });
        }
        if given != self.players {
            return Err(PlayError::WrongPositionCount { given, players: self.players });
        }
        let (start, finish) = (board.start, board.finish);
        for (seat, &square) in squares[..given].iter().enumerate() {
            if square == start {
                continue;
            }
            if !(start..finish).contains(&square) {
                return Err(PlayError::PositionOffBoard { seat, square, start, finish });
            }
            if board.collision == Collision::Swap && squares[..seat].contains(&square) {
                return Err(PlayError::PositionTaken { square });
            }
            if !board.live.contains(square) {
                return Err(PlayError::PositionIsDeadEnd { seat, square });
            }
        }
        Ok(())
    }

    fn check_pool(&self, board: &Board) -> Result<(), PlayError> {
        match self.pool {
            0 => Ok(()),
            1..=MAX_CARRIED_POOL if board.stakes.is_none() => Err(PlayError::PoolWithoutStakes),
            1..=MAX_CARRIED_POOL => Ok(()),
            pool => Err(PlayError::PoolOutOfRange { pool, max: MAX_CARRIED_POOL }),
        }
    }
}
