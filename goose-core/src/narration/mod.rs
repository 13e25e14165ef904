//! Events as English sentences.

mod names;

use core::fmt::{self, Display, Formatter};

use self::names::OneLine;
use crate::{
    board::{Card, Deck, Kind, Pattern, SquareInfo},
    engine::{Event, MoveCause, PaymentCause},
    game::Game,
    seat::Seat,
    square::{Numeral, Ordinal, RadixName, Square},
};

/// Tells events with a game's names, its board's labels and its rules' radix.
///
/// The wording may change from release to release. For another language, read the events.
///
/// ```
/// use goose_core::{Game, Roll, Rules, Setup};
///
/// let mut game = Game::with_setup(Rules::octal(), Setup::new(2).positions([0o26, 0]))?;
/// let moved = game.apply(Roll::new(&[6, 3])?)?.nth(1).unwrap();
/// assert_eq!(game.narrator().tell(moved).to_string(), "Player 1 moves from 26 to 37.");
/// assert_eq!(
///     game.narrator().teach(true).tell(moved).to_string(),
///     "Player 1 moves from 26 to 37: 26 + 11 = 37 in octal; 22 + 9 = 31.",
/// );
/// # Ok::<(), goose_core::PlayError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Narrator<'a> {
    game: Option<&'a Game>,
    teach: bool,
}

impl Game {
    /// A narrator for this game's events, past or present.
    pub fn narrator(&self) -> Narrator<'_> {
        Narrator { game: Some(self), teach: false }
    }
}

/// Knows no game, so it numbers the players from 1 and the squares in decimal.
impl Display for Event {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Narrator { game: None, teach: false }.sentence(f, *self)
    }
}

impl<'a> Narrator<'a> {
    /// Whether to give decimal numbers beside those in another radix, and spell out each sum.
    pub fn teach(self, teach: bool) -> Self {
        Self { teach: teach && self.radix() != 10, ..self }
    }

    /// One event as one sentence.
    pub fn tell(self, event: Event) -> impl Display + use<'a> {
        Phrase(move |f: &mut Formatter<'_>| self.sentence(f, event))
    }

    /// What a seat is called: its name or, if that is missing or blank, "Player 1" for seat 0 and
    /// so on. Where seats would be called alike, each has its number added, as in "Ada (2)".
    pub fn name(self, seat: Seat) -> impl Display + use<'a> {
        names::Called { game: self.game, seat }
    }

    /// [`name`](Self::name), fit for one line of a terminal.
    pub(crate) fn who(self, seat: Seat) -> impl Display + use<'a> {
        OneLine(self.name(seat))
    }

    fn sentence(self, f: &mut Formatter<'_>, event: Event) -> fmt::Result {
        let who = self.who(event.seat());
        match event {
            Event::PoolCarried { pool, .. } => {
                write!(f, "The pool begins with {} from the last game", count(pool, "token"))
            }
            Event::Rolled { roll, .. } if roll.faces().len() > 1 => {
                write!(f, "{who} rolls {roll}, making {}", self.both(roll.total()))
            }
            Event::Rolled { roll, .. } => write!(f, "{who} rolls {}", self.both(roll.total())),
            Event::RollOffTied { .. } => {
                write!(f, "{who} ties for the highest total and throws again")
            }
            Event::RollOffWon { .. } => write!(f, "{who} wins the roll-off and begins"),
            Event::Blocked { square, by, .. } => {
                write!(f, "{who} cannot move: {} stands on {}", self.who(by), self.place(square))
            }
            Event::Moved { seat, from, to, cause } => self.movement(f, seat, from, to, cause),
            Event::Overshot { square, .. } => {
                write!(f, "{who} would pass the finish, so stays on {}", self.place(square))
            }
            Event::Won { pool: 0, .. } => write!(f, "{who} wins"),
            Event::Won { pool, .. } => {
                write!(f, "{who} wins and takes the pool of {}", count(pool, "token"))
            }
            Event::MustWait { square, turns, .. } => {
                write!(
                    f,
                    "{who} must wait {} on {}",
                    count(turns.into(), "turn"),
                    self.place(square)
                )?;
                if self.square(square).is_some_and(|square| square.until_passed) {
                    f.write_str(", or until another piece passes")?;
                }
                self.way_out(f, square)
            }
            Event::Held { square, turns, .. } => {
                write!(f, "{who} is held on {} until another piece arrives", self.place(square))?;
                if self.square(square).is_some_and(|square| square.until_passed) {
                    f.write_str(" or passes")?;
                }
                turns.map_or(Ok(()), |turns| {
                    write!(f, ", or for {} at most", count(turns.into(), "turn"))
                })?;
                self.way_out(f, square)
            }
            Event::Paid { amount, cause, .. } => {
                let why = match cause {
                    PaymentCause::Ante => "to play",
                    PaymentCause::Displaced => "for being displaced",
                    PaymentCause::Mover => "for taking the square",
                    PaymentCause::Fee => "into the pool",
                    PaymentCause::Card => "for the card",
                    PaymentCause::Action => "into the pool",
                };
                write!(f, "{who} pays {} {why}", count(amount, "token"))
            }
            Event::ThrowsAgain { .. } => write!(f, "{who} throws again"),
            Event::MissedTurns { turns: 1, .. } => write!(f, "{who} misses a turn"),
            Event::MissedTurns { turns, .. } => {
                write!(f, "{who} misses {}", count(turns.into(), "turn"))
            }
            Event::Freed { .. } => write!(f, "{who} is free again"),
            Event::Draw { pool, .. } => {
                f.write_str("Every piece is held, so the game is a draw")?;
                if pool == 0 {
                    Ok(())
                } else {
                    write!(f, "; the pool keeps its {}", count(pool, "token"))
                }
            }
            Event::TryFailed { square, .. } => match self.needs(square) {
                [] => write!(f, "{who} needs another roll to leave {}", self.place(square)),
                needs => {
                    write!(f, "{who} needs {} to leave {}", self.any(needs), self.place(square))
                }
            },
            Event::Cancelled { square, .. } => {
                write!(f, "That throw does not count, so {who} stays on {}", self.place(square))
            }
            Event::CardDue { deck, .. } => match self.deck(deck) {
                Some(deck) => write!(f, "{who} takes a card from \"{}\"", OneLine(deck.name())),
                None => write!(f, "{who} takes a card"),
            },
            Event::Picked { deck, card, .. } => {
                match self.deck(deck).and_then(|deck| deck.cards().nth(card)) {
                    Some(Card { label: Some(label), .. }) => {
                        write!(f, "{who} gets the card \"{}\"", OneLine(label))
                    }
                    _ => write!(f, "{who} gets the {} card", Ordinal(card)),
                }
            }
            Event::Finished { place, .. } => write!(f, "{who} finishes {}", Ordinal(place - 1)),
            Event::Ended { .. } => f.write_str("The game is over"),
            Event::Acted { .. } => write!(f, "Something happens to {who}"),
            Event::Received { amount, .. } => {
                write!(f, "{who} gets {} from the pool", count(amount, "token"))
            }
            Event::TurnPassed { .. } => write!(f, "{who} passes"),
            Event::Left { .. } => write!(f, "{who} leaves the game"),
        }?;
        f.write_str(".")
    }

    /// Ends the sentence about a wait with the rolls that cut it short, if any do.
    fn way_out(self, f: &mut Formatter<'_>, at: Square) -> fmt::Result {
        match self.square(at) {
            Some(SquareInfo { needs: needs @ [_, ..], skip, hold, .. }) if skip > 0 || hold => {
                write!(f, ", but may leave with {}", self.any(needs))
            }
            _ => Ok(()),
        }
    }

    /// Some patterns, such as "5, 6 or a double".
    fn any(self, patterns: &[Pattern]) -> impl Display {
        any_of(patterns, self.radix())
    }

    fn square(self, at: Square) -> Option<SquareInfo<'a>> {
        self.game?.rules().square(at)
    }

    fn needs(self, at: Square) -> &'a [Pattern] {
        self.square(at).map_or(&[], |square| square.needs)
    }

    fn deck(self, number: usize) -> Option<Deck<'a>> {
        self.game?.rules().decks().nth(number)
    }

    fn movement(
        self,
        f: &mut Formatter<'_>,
        seat: Seat,
        from: Square,
        to: Square,
        cause: MoveCause,
    ) -> fmt::Result {
        // A spelled-out sum gives the decimal numbers, so the squares before it need not.
        let has_sum = self.needs_decimal(from.max(to))
            && matches!(cause, MoveCause::Throw | MoveCause::Goose | MoveCause::Bounce);
        let brief = Self { teach: self.teach && !has_sum, ..self };
        let (who, origin, target) = (self.who(seat), brief.both(from), brief.place(to));
        let way = if to > from { "on" } else { "back" };
        match cause {
            MoveCause::Throw => write!(f, "{who} moves from {origin} to {target}"),
            MoveCause::Opening => {
                write!(f, "{who} has thrown an opening and goes straight to {target}")
            }
            MoveCause::Goose if self.square(from).is_some_and(|square| square.goose) => {
                write!(f, "{who} follows the goose {way} to {target}")
            }
            MoveCause::Goose => write!(f, "{who} repeats the step, {way} to {target}"),
            MoveCause::Bounce => {
                write!(f, "{who} has steps left over and bounces back to {target}")
            }
            MoveCause::Jump => match self.square(from).map(|square| square.kind) {
                Some(Kind::Bridge) => write!(f, "{who} crosses to {target}"),
                Some(Kind::Goose) => write!(f, "{who} flies {way} to {target}"),
                Some(Kind::Ladder) => write!(f, "{who} climbs to {target}"),
                Some(Kind::Snake) => write!(f, "{who} slides to {target}"),
                _ => write!(f, "{who} is sent {way} to {target}"),
            },
            MoveCause::Swap => {
                write!(f, "{who} must swap places and goes from {origin} to {target}")
            }
            MoveCause::Setup => write!(f, "{who} begins on {target}"),
            MoveCause::Roll => write!(f, "That roll takes {who} straight to {target}"),
            MoveCause::Back => write!(f, "{who} must return to {target}"),
            MoveCause::Card => write!(f, "The card sends {who} {way} to {target}"),
            MoveCause::Action => write!(f, "{who} is moved {way} to {target}"),
            MoveCause::Capture => write!(f, "{who} is captured and goes back to {target}"),
        }?;
        if has_sum {
            let (sign, steps) = (if to > from { '+' } else { '-' }, from.abs_diff(to));
            let [a, b, c] = [from, steps, to].map(|value| self.numeral(value));
            write!(
                f,
                ": {a} {sign} {b} = {c} in {}; {from} {sign} {steps} = {to}",
                RadixName(self.radix())
            )?;
        }
        Ok(())
    }

    fn radix(self) -> u32 {
        self.game.map_or(10, |game| game.rules().radix())
    }

    fn numeral(self, value: u32) -> Numeral {
        Numeral { value, radix: self.radix() }
    }

    /// Whether we are teaching, and `value` looks different in decimal.
    fn needs_decimal(self, value: u32) -> bool {
        self.teach && value >= self.radix().min(10)
    }

    /// A number and, where that helps, its decimal twin.
    fn both(self, value: u32) -> impl Display {
        Phrase(move |f: &mut Formatter<'_>| {
            write!(f, "{}", self.numeral(value))?;
            if self.needs_decimal(value) { write!(f, " [decimal {value}]") } else { Ok(()) }
        })
    }

    /// A square's number, and what it is called if anything.
    fn place(self, at: Square) -> impl Display {
        Phrase(move |f: &mut Formatter<'_>| {
            write!(f, "{}", self.both(at))?;
            let Some(rules) = self.game.map(Game::rules) else { return Ok(()) };
            match rules.square(at).map(|square| (square.label, square.kind)) {
                Some((Some(label), _)) => write!(f, " ({})", OneLine(label)),
                _ if at == rules.start() => f.write_str(" (the start)"),
                _ if at == rules.finish() => f.write_str(" (the finish)"),
                Some((_, Kind::Other)) | None => Ok(()),
                Some((_, Kind::Death)) => f.write_str(" (Death)"),
                Some((_, kind @ (Kind::Goose | Kind::Ladder | Kind::Snake))) => {
                    write!(f, " (a {kind})")
                }
                Some((_, kind)) => write!(f, " (the {kind})"),
            }
        })
    }
}

/// Some patterns, such as "5, 6 or a double".
pub(crate) fn any_of(patterns: &[Pattern], radix: u32) -> impl Display {
    Phrase(move |f: &mut Formatter<'_>| {
        for (place, pattern) in patterns.iter().enumerate() {
            match place {
                0 => {}
                _ if place + 1 == patterns.len() => f.write_str(" or ")?,
                _ => f.write_str(", ")?,
            }
            match (pattern.as_total(), pattern.as_faces()) {
                (Some(value), _) => write!(f, "{}", Numeral { value, radix })?,
                (_, Some(roll)) => {
                    let separators = core::iter::once("").chain(core::iter::repeat("+"));
                    separators
                        .zip(roll.faces())
                        .try_for_each(|(plus, face)| write!(f, "{plus}{face}"))?;
                }
                _ => f.write_str("a double")?,
            }
        }
        Ok(())
    })
}

fn count(number: i64, noun: &'static str) -> impl Display {
    Phrase(move |f: &mut Formatter<'_>| {
        write!(f, "{number} {noun}{}", if number == 1 { "" } else { "s" })
    })
}

/// Text that a closure writes, so that sentences need no allocator.
struct Phrase<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Phrase<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
