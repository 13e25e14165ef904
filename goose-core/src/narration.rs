//! Events as English sentences.

use core::fmt::{self, Display, Formatter};

use crate::{
    board::Kind,
    game::{Event, Game, PaymentCause},
    movement::MoveCause,
    seat::Seat,
    square::{Numeral, RadixName, Square},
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
    /// so on.
    pub fn name(self, seat: Seat) -> impl Display + use<'a> {
        Phrase(move |f: &mut Formatter<'_>| {
            #[cfg(feature = "alloc")]
            if let Some(name) =
                self.game.and_then(|game| game.name(seat)).filter(|name| !name.trim().is_empty())
            {
                return f.write_str(name);
            }
            write!(f, "Player {}", seat.saturating_add(1))
        })
    }

    fn sentence(self, f: &mut Formatter<'_>, event: Event) -> fmt::Result {
        let who = self.name(event.seat());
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
                write!(f, "{who} cannot move: {} stands on {}", self.name(by), self.place(square))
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
                )
            }
            Event::Held { square, turns, .. } => {
                write!(f, "{who} is held on {} until another piece arrives", self.place(square))?;
                turns.map_or(Ok(()), |turns| {
                    write!(f, ", or for {} at most", count(turns.into(), "turn"))
                })
            }
            Event::Paid { amount, cause, .. } => {
                let why = match cause {
                    PaymentCause::Ante => "to play",
                    PaymentCause::Displaced => "for being displaced",
                    PaymentCause::Mover => "for the swap",
                    PaymentCause::Fee => "into the pool",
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
        }?;
        f.write_str(".")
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
        let (who, origin, target) = (self.name(seat), brief.both(from), brief.place(to));
        let way = if to > from { "on" } else { "back" };
        match cause {
            MoveCause::Throw => write!(f, "{who} moves from {origin} to {target}"),
            MoveCause::Opening => {
                write!(f, "{who} has thrown an opening and goes straight to {target}")
            }
            MoveCause::Goose => write!(f, "{who} follows the goose {way} to {target}"),
            MoveCause::Bounce => {
                write!(f, "{who} has steps left over and bounces back to {target}")
            }
            MoveCause::Jump => {
                match self.game.and_then(|game| game.rules().square(from)).map(|square| square.kind)
                {
                    Some(Kind::Bridge) => write!(f, "{who} crosses to {target}"),
                    Some(Kind::Goose) => write!(f, "{who} flies {way} to {target}"),
                    Some(Kind::Ladder) => write!(f, "{who} climbs to {target}"),
                    Some(Kind::Snake) => write!(f, "{who} slides to {target}"),
                    _ => write!(f, "{who} is sent {way} to {target}"),
                }
            }
            MoveCause::Swap => {
                write!(f, "{who} must swap places and goes from {origin} to {target}")
            }
            MoveCause::Setup => write!(f, "{who} begins on {target}"),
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
                _ if at == rules.start() => f.write_str(" (the start)"),
                _ if at == rules.finish() => f.write_str(" (the finish)"),
                Some((Some(label), _)) => write!(f, " ({label})"),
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
