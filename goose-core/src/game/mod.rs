//! The state machine: set up a game, apply rolls, read events.

mod event;
mod events;
mod notes;
mod positions;
mod setup;
mod state;
mod throw;
mod turns;
mod wait;

use core::hash::{Hash, Hasher};

pub use event::{Event, PaymentCause};
pub use events::Events;
pub use setup::Setup;
pub use state::Status;
pub use wait::Wait;

pub(crate) use state::{Phase, State};
#[cfg(feature = "analysis")]
pub(crate) use throw::collision;

use crate::{
    play_error::PlayError, roll::Roll, rules::Rules, seat::Seat, square::Square, tokens::Tokens,
};

/// So many throws cannot pay enough into the pool to overflow it.
const MAX_THROWS: u64 = 1_000_000_000_000;

/// A game in progress, or at its end.
///
/// It holds no dice and no history: apply a roll from anywhere, and read the events.
///
/// ```
/// use goose_core::{Game, Roll, Rules};
///
/// let mut game = Game::new(Rules::classic(), 2)?;
/// game.apply(Roll::new(&[4, 2])?)?;
/// assert_eq!(game.positions(), [12, 0]); // over the bridge
/// assert_eq!(game.to_move(), Some(1));
/// # Ok::<(), goose_core::PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    pub(crate) setup: Setup,
    pub(crate) state: State,
}

impl Game {
    /// A game with every piece on the start, in which seat 0 throws first.
    ///
    /// # Errors
    ///
    /// The rules do not allow that many players.
    #[inline]
    pub fn new(rules: Rules, players: usize) -> Result<Self, PlayError> {
        Self::with_setup(rules, Setup::new(players))
    }

    /// A game with names, another first seat, a roll-off, given squares or a carried pool.
    ///
    /// # Errors
    ///
    /// The set-up does not fit the rules.
    #[inline]
    pub fn with_setup(rules: Rules, setup: Setup) -> Result<Self, PlayError> {
        let state = setup.first_state(rules.board())?;
        Ok(Self { rules, setup, state })
    }

    /// What the set-up did: a carried pool, pieces placed off the start, and the antes.
    ///
    /// These events and those of every throw rebuild the positions, waits, pool and balances.
    pub fn setup_events(&self) -> impl Iterator<Item = Event> + Clone + use<> {
        self.setup.events(self.rules.board())
    }

    /// Plays a roll for the player to move, and tells what happened.
    ///
    /// The game has changed when this returns, whether or not the events are read. Nothing is
    /// allocated.
    ///
    /// # Errors
    ///
    /// The game is over, or its dice cannot show this roll. The game is then unchanged.
    #[inline(always)]
    pub fn apply(&mut self, roll: Roll) -> Result<Events, PlayError> {
        self.check(roll)?;
        Ok(self.state.throw(self.rules.board(), roll))
    }

    /// What [`apply`](Self::apply) would tell, without changing the game.
    ///
    /// # Errors
    ///
    /// Those of `apply`.
    ///
    /// ```
    /// use goose_core::{Event, Game, Roll, Rules};
    ///
    /// let game = Game::new(Rules::classic(), 2)?;
    /// let last = game.preview(Roll::new(&[6, 3])?)?.last();
    /// assert!(matches!(last, Some(Event::Moved { to: 26, .. })));
    /// assert_eq!(game.positions(), [0, 0]);
    /// # Ok::<(), goose_core::PlayError>(())
    /// ```
    pub fn preview(&self, roll: Roll) -> Result<Events, PlayError> {
        self.check(roll)?;
        let mut state = self.state;
        Ok(state.throw(self.rules.board(), roll))
    }

    #[inline(always)]
    fn check(&self, roll: Roll) -> Result<(), PlayError> {
        if self.to_move().is_none() {
            return Err(PlayError::GameOver);
        }
        if self.state.throws == MAX_THROWS {
            return Err(PlayError::TooManyThrows { max: MAX_THROWS });
        }
        self.rules.dice().check(roll)
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many players there are.
    #[inline]
    pub fn players(&self) -> usize {
        self.state.players
    }

    /// The name that the set-up gave a seat, if it gave names and there is such a seat.
    #[cfg(feature = "alloc")]
    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.setup.name(seat)
    }

    /// Who throws next, or `None` once the game is over. Missed turns are already passed.
    #[inline]
    pub fn to_move(&self) -> Option<Seat> {
        (self.status() == Status::Playing).then_some(self.state.seat)
    }

    /// Whether the next throw belongs to the roll-off, and so moves nothing.
    pub fn in_roll_off(&self) -> bool {
        matches!(self.state.phase, Phase::RollOff(_))
    }

    /// Whether the game goes on, is won or is drawn.
    #[inline]
    pub fn status(&self) -> Status {
        match self.state.phase {
            Phase::RollOff(_) | Phase::Race => Status::Playing,
            Phase::Won => Status::Won,
            Phase::Draw => Status::Draw,
        }
    }

    /// Who has won.
    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        (self.state.phase == Phase::Won).then_some(self.state.seat)
    }

    /// Where each seat's piece stands.
    #[inline]
    pub fn positions(&self) -> &[Square] {
        &self.state.positions.squares()[..self.players()]
    }

    /// What each seat's piece waits for.
    pub fn waits(&self) -> &[Wait] {
        &self.state.waits[..self.players()]
    }

    /// What each seat has won less what it has paid. All are 0 in a game without stakes.
    pub fn balances(&self) -> &[Tokens] {
        &self.state.balances[..self.players()]
    }

    /// The tokens that the winner will take. After a draw they stay, for [`Setup::pool`].
    pub fn pool(&self) -> Tokens {
        self.state.pool
    }

    /// How many rolls have been applied, those of the roll-off included.
    #[inline]
    pub fn throws(&self) -> u64 {
        self.state.throws
    }

    /// How many turns have ended, missed ones included. Throwing again is part of the same turn,
    /// and the roll-off has no turns.
    pub fn turns(&self) -> u64 {
        self.state.turns
    }
}

/// Hashes only the part that throws change, which is far smaller than the rules.
impl Hash for Game {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}
