//! A game that remembers its throws.

#[cfg(feature = "json")]
mod json;
#[cfg(feature = "serde")]
mod save;

use alloc::vec::Vec;

#[cfg(feature = "json")]
pub use save::SaveError;

use crate::{
    game::{Event, Events, Game, Setup, State},
    play_error::PlayError,
    rng::{SeededRng, seeded_rng},
    roll::{PackedRoll, Roll},
    rules::Rules,
    seat::Seat,
};

/// Keeps a game left running on an endless board under a gigabyte.
const MAX_THROWS: u64 = 100_000_000;

/// How many throws lie between two checkpoints: the most that looking back has to replay.
const CHECKPOINT_SPAN: usize = 64;

/// A [`Game`] that keeps its throws, so that it can tell its past, undo, and be saved.
///
/// Throws are numbered from 1, and 0 stands for the set-up. A throw costs about 8 bytes, and looking
/// back at any one of them takes constant time.
///
/// ```
/// use goose_core::{RecordedGame, Roll, Rules, Setup};
///
/// let mut record = RecordedGame::new(Rules::classic(), Setup::named(["Ada", "Bo"]))?;
/// record.apply(Roll::new(&[6, 3])?)?;
/// record.apply(Roll::new(&[1, 2])?)?;
/// assert_eq!(record.events_of_seat(1).count(), 2);
///
/// record.undo();
/// assert_eq!(record.game().positions(), [26, 0]);
/// # Ok::<(), goose_core::PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedGame {
    game: Game,
    rolls: Vec<PackedRoll>,
    /// The state after 0, [`CHECKPOINT_SPAN`], ... throws.
    checkpoints: Vec<State>,
    dice: Option<OwnDice>,
}

/// A seed's generator, now and at each checkpoint.
#[derive(Clone, Debug, PartialEq, Eq)]
struct OwnDice {
    seed: u64,
    rng: SeededRng,
    checkpoints: Vec<SeededRng>,
}

impl RecordedGame {
    /// A game with no throws yet, and no dice of its own.
    ///
    /// # Errors
    ///
    /// The set-up does not fit the rules.
    pub fn new(rules: Rules, setup: Setup) -> Result<Self, PlayError> {
        let game = Game::with_setup(rules, setup)?;
        Ok(Self { checkpoints: alloc::vec![game.state], game, rolls: Vec::new(), dice: None })
    }

    /// Gives the game dice of its own, for [`throw`](Self::throw).
    ///
    /// Throw *n* gets the *n*th roll of [`seeded_rng`]`(seed)`, whether the earlier throws were the
    /// game's own or applied. So the dice follow the game through undoing, saving and loading.
    ///
    /// ```
    /// use goose_core::{RecordedGame, Rules, Setup};
    ///
    /// let mut record = RecordedGame::new(Rules::classic(), Setup::new(2))?.with_seed(7);
    /// record.throw()?;
    /// let first = record.undo();
    /// record.throw()?;
    /// assert_eq!(record.rolls().next(), first);
    /// # Ok::<(), goose_core::PlayError>(())
    /// ```
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        let mut own =
            OwnDice { seed, rng: seeded_rng(seed), checkpoints: alloc::vec![seeded_rng(seed)] };
        (1..=self.rolls.len()).for_each(|throw| own.pass(&self.game, throw));
        self.dice = Some(own);
        self
    }

    /// The seed of the game's own dice.
    pub fn seed(&self) -> Option<u64> {
        self.dice.as_ref().map(|own| own.seed)
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays and records a roll, as [`Game::apply`] plays it.
    ///
    /// # Errors
    ///
    /// Those of `Game::apply`, or the record already holds 100,000,000 throws.
    pub fn apply(&mut self, roll: Roll) -> Result<Events, PlayError> {
        if self.game.throws() == MAX_THROWS {
            return Err(PlayError::TooManyThrows { max: MAX_THROWS });
        }
        let events = self.game.apply(roll)?;
        self.rolls.push(roll.pack());
        if self.rolls.len() % CHECKPOINT_SPAN == 0 {
            self.checkpoints.push(self.game.state);
        }
        if let Some(own) = &mut self.dice {
            own.pass(&self.game, self.rolls.len());
        }
        Ok(events)
    }

    /// Throws the game's own dice.
    ///
    /// # Errors
    ///
    /// The game has no [seed](Self::with_seed), or those of [`apply`](Self::apply).
    pub fn throw(&mut self) -> Result<Events, PlayError> {
        let mut rng = self.dice.as_ref().ok_or(PlayError::Unseeded)?.rng.clone();
        self.apply(self.game.rules().dice().roll(&mut rng))
    }

    /// Takes back the last throw, if there is one, and returns its roll.
    pub fn undo(&mut self) -> Option<Roll> {
        let roll = self.rolls().next_back()?;
        self.rewind(self.game.throws() - 1);
        Some(roll)
    }

    /// Takes back every throw after number `throw`, in constant time.
    pub fn rewind(&mut self, throw: u64) {
        let Some(throws) = self.index(throw) else { return };
        self.rolls.truncate(throws);
        let checkpoint = throws / CHECKPOINT_SPAN;
        self.checkpoints.truncate(checkpoint + 1);
        self.game.state = self.state_after(throws);
        if let Some(own) = &mut self.dice {
            own.checkpoints.truncate(checkpoint + 1);
            own.rng = own.checkpoints[checkpoint].clone();
            (checkpoint * CHECKPOINT_SPAN + 1..=throws)
                .for_each(|throw| own.pass(&self.game, throw));
        }
    }

    /// Every roll so far.
    pub fn rolls(&self) -> impl DoubleEndedIterator<Item = Roll> + ExactSizeIterator + Clone {
        self.rolls.iter().copied().map(Roll::unpack)
    }

    /// The game as it stood after a throw, or `None` if that throw is still to come.
    pub fn game_after(&self, throw: u64) -> Option<Game> {
        let mut game = self.game.clone();
        game.state = self.state_after(self.index(throw)?);
        Some(game)
    }

    /// Every event so far with the number of its throw, those of the set-up first.
    pub fn events(&self) -> impl Iterator<Item = (u64, Event)> + Clone {
        let (board, mut state) = (self.game.rules().board(), self.checkpoints[0]);
        let thrown = (1..).zip(self.rolls()).flat_map(move |(throw, roll)| {
            state.throw(board, roll).map(move |event| (throw, event))
        });
        self.game.setup_events().map(|event| (0, event)).chain(thrown)
    }

    /// The [`events`](Self::events) that are about one seat.
    pub fn events_of_seat(&self, seat: Seat) -> impl Iterator<Item = (u64, Event)> + Clone {
        self.events().filter(move |(_, event)| event.seat() == seat)
    }

    /// The events of one throw: those of the set-up for 0, and none for a throw still to come.
    pub fn events_of_throw(&self, throw: u64) -> impl Iterator<Item = Event> + Clone + use<> {
        let setup = (throw == 0).then(|| self.game.setup_events());
        let thrown = self.index(throw).and_then(|throw| throw.checked_sub(1)).map(|before| {
            self.state_after(before)
                .throw(self.game.rules().board(), Roll::unpack(self.rolls[before]))
        });
        setup.into_iter().flatten().chain(thrown.into_iter().flatten())
    }

    fn index(&self, throw: u64) -> Option<usize> {
        usize::try_from(throw).ok().filter(|&throw| throw <= self.rolls.len())
    }

    fn state_after(&self, throws: usize) -> State {
        let checkpoint = throws / CHECKPOINT_SPAN;
        let mut state = self.checkpoints[checkpoint];
        for &roll in &self.rolls[checkpoint * CHECKPOINT_SPAN..throws] {
            state.throw(self.game.rules().board(), Roll::unpack(roll));
        }
        state
    }
}

impl OwnDice {
    /// Uses up the roll of throw number `throw`.
    fn pass(&mut self, game: &Game, throw: usize) {
        game.rules().dice().roll(&mut self.rng);
        if throw % CHECKPOINT_SPAN == 0 {
            self.checkpoints.push(self.rng.clone());
        }
    }
}
