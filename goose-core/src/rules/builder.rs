//! Making a board from nothing or from another one: how changes merge into what is inherited.

use core::fmt;

use super::{
    Rules, check,
    entry::Entry,
    error::{Cause, RulesError, within},
};
use crate::{
    board::{Board, Cell, Collision, Kind, OpeningApplies, OpeningRefusal, Openings, Overshoot},
    dice::{Dice, MAX_FACES},
    roll::{MAX_DICE, Roll},
    square::{MAX_SQUARE, Square, SquareSet},
    tokens::{Stakes, Tokens},
};

const DEFAULT_STAKES: Stakes = Stakes { ante: 1, fee: 1, displaced: 1, mover: 0 };

/// A rule set in the making. Its methods are the keys of the rule file, and merge as they do.
///
/// Begin with [`Rules::builder`] or [`Rules::amend`]. Whatever is wrong is reported by
/// [`build`](Self::build).
///
/// ```
/// use goose_core::{Collision, Entry, Kind, Rules};
///
/// let pond = Rules::builder(30)
///     .dice(1, 6)
///     .collision(Collision::Share)
///     .geese([7, 14, 21])
///     .square(Entry::at(12).kind(Kind::Inn).skip(1))
///     .build()?;
/// let for_tokens = pond.amend().ante(2).build()?;
/// assert_eq!(for_tokens.stakes().unwrap().ante, 2);
/// # Ok::<(), goose_core::RulesError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct RulesBuilder {
    pub(super) board: Board,
    /// The squares that have been given an entry, and those that it did more than clear.
    entries: SquareSet,
    described: SquareSet,
    /// The squares whose own entry has an effect or a label, which a later goose must not wipe.
    own_effects: SquareSet,
    own_labels: SquareSet,
    own_geese: bool,
    /// Kept apart until the collision rule is known.
    own_displaced: Option<Tokens>,
    own_mover: Option<Tokens>,
    error: Option<Fault>,
}

/// The first thing that went wrong. Some messages wait for the final start and finish.
#[derive(Clone)]
enum Fault {
    Known(RulesError),
    SquareOffBoard(Square, &'static str),
    JumpOffBoard { at: Square, to: Square },
    OpeningOffBoard(Roll, Square),
}

impl From<RulesError> for Fault {
    fn from(error: RulesError) -> Self {
        Self::Known(error)
    }
}

impl RulesBuilder {
    pub(super) fn new(mut board: Board) -> Self {
        // Rules without swaps say nothing about their fees, so an heir with swaps gets the defaults.
        if let Some(stakes) = board.stakes.as_mut().filter(|_| board.collision != Collision::Swap) {
            *stakes = Stakes { ante: stakes.ante, fee: stakes.fee, ..DEFAULT_STAKES };
        }
        Self {
            board,
            entries: SquareSet::default(),
            described: SquareSet::default(),
            own_effects: SquareSet::default(),
            own_labels: SquareSet::default(),
            own_geese: false,
            own_displaced: None,
            own_mover: None,
            error: None,
        }
    }

    fn attempt(mut self, change: impl FnOnce(&mut Self) -> Result<(), Fault>) -> Self {
        if self.error.is_none() {
            self.error = change(&mut self).err();
        }
        self
    }

    /// Names the rules, in at most 64 characters.
    #[cfg(feature = "alloc")]
    pub fn name(mut self, name: impl Into<alloc::string::String>) -> Self {
        self.board.text.name = name.into().into();
        self
    }

    /// The first square.
    pub fn start(mut self, start: Square) -> Self {
        self.board.start = start;
        self
    }

    /// The last square, at most 255.
    pub fn finish(mut self, finish: Square) -> Self {
        self.board.finish = finish;
        self
    }

    /// The base, from 2 to 16, in which square numbers and totals are shown.
    pub fn radix(mut self, radix: u32) -> Self {
        self.board.radix = radix;
        self
    }

    /// The fewest players, from 1.
    pub fn min_players(mut self, players: usize) -> Self {
        self.board.min_players = players;
        self
    }

    /// The most players, up to 8.
    pub fn max_players(mut self, players: usize) -> Self {
        self.board.max_players = players;
        self
    }

    /// 1 to 4 dice of 2 to 20 faces.
    pub fn dice(self, count: usize, faces: u32) -> Self {
        self.attempt(|builder| {
            let count = within("dice.count", count, 1..=MAX_DICE)?;
            builder.board.dice = Dice::new(count, within("dice.faces", faces, 2..=MAX_FACES)?);
            Ok(())
        })
    }

    /// What happens to a step that would pass the finish.
    pub fn overshoot(mut self, overshoot: Overshoot) -> Self {
        self.board.overshoot = overshoot;
        self
    }

    /// What happens when a move ends on another piece.
    pub fn collision(mut self, collision: Collision) -> Self {
        self.board.collision = collision;
        self
    }

    /// Whether any number of pieces may end a move on the start. `false` needs [`Collision::Block`].
    pub fn shared_start(mut self, shared: bool) -> Self {
        self.board.shared_start = shared;
        self
    }

    /// Which throws from the start can be openings.
    pub fn opening_applies(mut self, applies: OpeningApplies) -> Self {
        self.board.opening_applies = applies;
        self
    }

    /// Replaces the geese. Each also replaces whatever its square inherits.
    pub fn geese(self, geese: impl IntoIterator<Item = Square>) -> Self {
        self.attempt(|builder| {
            builder.own_geese = true;
            builder.board.cells.iter_mut().for_each(|cell| cell.goose = false);
            geese.into_iter().try_for_each(|at| builder.add_goose(at))
        })
    }

    fn add_goose(&mut self, at: Square) -> Result<(), Fault> {
        let cell =
            self.board.cells.get_mut(at as usize).ok_or(Fault::SquareOffBoard(at, "geese"))?;
        if cell.goose {
            return Err(Cause::Twice.at(at, "geese").into());
        }
        if !self.own_effects.contains(at) {
            *cell = Cell::PLAIN;
        }
        if !self.own_labels.contains(at) {
            self.board.text.forget_label(at);
        }
        cell.goose = true;
        Ok(())
    }

    /// Replaces the openings: each is some faces, and the square to which they lead.
    ///
    /// Without the `alloc` feature there is room for 64.
    ///
    /// ```
    /// let rules = goose_core::Rules::builder(63).openings(&[(&[6, 3], 26), (&[5, 4], 53)]).build()?;
    /// assert_eq!(rules.openings().count(), 2);
    /// # Ok::<(), goose_core::RulesError>(())
    /// ```
    pub fn openings(self, openings: &[(&[u32], Square)]) -> Self {
        self.attempt(|builder| {
            builder.board.openings = Openings::default();
            openings.iter().try_for_each(|&(faces, to)| builder.add_opening(faces, to))
        })
    }

    fn add_opening(&mut self, faces: &[u32], to: Square) -> Result<(), Fault> {
        let roll = Roll::new(faces).map_err(|_| Cause::OpeningIsNoRoll.at_key("openings"))?;
        for &face in faces {
            within("openings.dice", face, 1..=MAX_FACES)?;
        }
        let to = u8::try_from(to).map_err(|_| Fault::OpeningOffBoard(roll, to))?;
        self.board.openings.insert(roll, to).map_err(|refusal| {
            let cause = match refusal {
                OpeningRefusal::Twice => Cause::OpeningTwice(roll),
                #[cfg(not(feature = "alloc"))]
                OpeningRefusal::NoRoom(room) => Cause::TooManyOpenings(room),
            };
            cause.at_key("openings").into()
        })
    }

    /// Merges an entry into its square. A square takes one entry, and one that makes it special
    /// replaces an inherited goose.
    pub fn square(self, entry: Entry) -> Self {
        self.attempt(|builder| builder.add_entry(entry))
    }

    fn add_entry(&mut self, entry: Entry) -> Result<(), Fault> {
        let at = entry.at;
        let cell =
            self.board.cells.get_mut(at as usize).ok_or(Fault::SquareOffBoard(at, "squares"))?;
        if !self.entries.insert(at) {
            return Err(Cause::Twice.at(at, "squares").into());
        }
        if let Some(to) = entry.to.flatten().filter(|&to| to > MAX_SQUARE) {
            return Err(Fault::JumpOffBoard { at, to });
        }
        if !entry.only_clears() {
            self.described.insert(at);
        }
        if entry.clear {
            *cell = Cell { goose: cell.goose, ..Cell::PLAIN };
            self.board.text.forget_label(at);
        }
        *cell = entry.merged_into(*cell).map_err(|error| error.at_square(at))?;
        let alone = entry.merged_into(Cell::PLAIN)?;
        if alone.is_special() || !matches!(alone.kind, Kind::Other | Kind::Goose) {
            self.own_effects.insert(at);
        }
        if !self.own_geese && (entry.clear || cell.is_special()) {
            cell.goose = false;
        }
        #[cfg(feature = "alloc")]
        match entry.label {
            Some(label) if label.is_empty() => self.board.text.forget_label(at),
            Some(label) => {
                self.own_labels.insert(at);
                self.board.text.labels.insert(at, label);
            }
            None => {}
        }
        Ok(())
    }

    /// Whether the game is played for tokens. Setting any of the four amounts also turns this on.
    pub fn stakes(mut self, for_tokens: bool) -> Self {
        if for_tokens {
            self.stakes_mut();
        } else {
            (self.board.stakes, self.own_displaced, self.own_mover) = (None, None, None);
        }
        self
    }

    fn stakes_mut(&mut self) -> &mut Stakes {
        self.board.stakes.get_or_insert(DEFAULT_STAKES)
    }

    /// What every player pays before the first throw; 1 by default.
    pub fn ante(mut self, tokens: Tokens) -> Self {
        self.stakes_mut().ante = tokens;
        self
    }

    /// What a special square without a fee of its own costs; 1 by default.
    pub fn fee(mut self, tokens: Tokens) -> Self {
        self.stakes_mut().fee = tokens;
        self
    }

    /// What the player whose piece a swap sends away pays; 1 by default.
    pub fn displaced(mut self, tokens: Tokens) -> Self {
        self.own_displaced = Some(tokens);
        self.stakes(true)
    }

    /// What the player whose move causes a swap pays; 0 by default.
    pub fn mover(mut self, tokens: Tokens) -> Self {
        self.own_mover = Some(tokens);
        self.stakes(true)
    }

    /// Checks the rules and hands them out.
    ///
    /// # Errors
    ///
    /// The first fault found, from a value out of range to a square that traps a piece for ever.
    pub fn build(mut self) -> Result<Rules, RulesError> {
        let board = &mut self.board;
        if let Some(stakes) = &mut board.stakes {
            let swaps = board.collision == Collision::Swap;
            let inherited = |amount| if swaps { amount } else { 0 };
            stakes.displaced = self.own_displaced.unwrap_or(inherited(stakes.displaced));
            stakes.mover = self.own_mover.unwrap_or(inherited(stakes.mover));
        }
        check::settings(board)?;
        let (start, finish) = (board.start, board.finish);
        match self.error {
            None => check::accept(self.board, self.described, self.own_geese),
            Some(Fault::Known(error)) => Err(error),
            Some(Fault::SquareOffBoard(at, key)) => {
                Err(Cause::NotInside { start, finish }.at(at, key))
            }
            Some(Fault::JumpOffBoard { at, to }) => {
                Err(Cause::OutOfRange { value: to.into(), min: start.into(), max: finish.into() }
                    .at(at, "to"))
            }
            Some(Fault::OpeningOffBoard(roll, to)) => {
                Err(Cause::OpeningOffBoard { roll, to, start, finish }.at_key("openings"))
            }
        }
    }
}

impl fmt::Debug for RulesBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RulesBuilder")
            .field("name", &self.board.text.name())
            .finish_non_exhaustive()
    }
}
