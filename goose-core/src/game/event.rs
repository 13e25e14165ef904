//! What a game tells about itself.

use core::fmt;

use crate::{movement::MoveCause, roll::Roll, seat::Seat, square::Square, tokens::Tokens};

/// One thing that happened. A user interface can animate these without knowing any rule.
///
/// A throw's events come in the order in which the variants stand here, from
/// [`Rolled`](Self::Rolled) on, except where a variant says otherwise. An event displays as an
/// English sentence; a [`Narrator`](crate::Narrator) adds names, labels and the rules' radix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The set-up brought in the pool of a drawn game.
    #[non_exhaustive]
    PoolCarried {
        /// Who throws first.
        seat: Seat,
        /// The tokens brought in.
        pool: Tokens,
    },
    /// The dice were thrown. Every throw begins with this.
    #[non_exhaustive]
    Rolled {
        /// Who threw.
        seat: Seat,
        /// What the dice show.
        roll: Roll,
    },
    /// A round of the roll-off ended in a tie. There is one event for each seat that throws again.
    #[non_exhaustive]
    RollOffTied {
        /// One of those tied for the highest total.
        seat: Seat,
    },
    /// The roll-off is decided.
    #[non_exhaustive]
    RollOffWon {
        /// Who begins.
        seat: Seat,
    },
    /// The move is void, because it would have ended on another piece.
    #[non_exhaustive]
    Blocked {
        /// Who threw.
        seat: Seat,
        /// Where the move would have ended.
        square: Square,
        /// The lowest seat that stands there.
        by: Seat,
    },
    /// A piece went from one square to another, in one direction.
    ///
    /// A step past the finish is two of these: up to the finish, then the bounce back from it.
    #[non_exhaustive]
    Moved {
        /// Whose piece.
        seat: Seat,
        /// Where it was.
        from: Square,
        /// Where it is.
        to: Square,
        /// Why.
        cause: MoveCause,
    },
    /// A step was not made, because it would have passed the finish.
    #[non_exhaustive]
    Overshot {
        /// Who threw.
        seat: Seat,
        /// Where the piece stays.
        square: Square,
    },
    /// The piece reached the finish. Nothing follows.
    #[non_exhaustive]
    Won {
        /// The winner.
        seat: Seat,
        /// The tokens that the winner takes.
        pool: Tokens,
    },
    /// The player will miss some turns.
    #[non_exhaustive]
    MustWait {
        /// Who threw.
        seat: Seat,
        /// Where the piece waits.
        square: Square,
        /// How many turns.
        turns: u32,
    },
    /// The player will miss every turn until relieved.
    #[non_exhaustive]
    Held {
        /// Who threw.
        seat: Seat,
        /// Where the piece is held.
        square: Square,
        /// After how many missed turns it is free anyway.
        turns: Option<u32>,
    },
    /// Tokens went into the pool. A payment of nothing is no event.
    ///
    /// In a swap, the other piece's [`Moved`](Self::Moved) and any [`Freed`](Self::Freed) come
    /// just before the payments.
    #[non_exhaustive]
    Paid {
        /// Who paid.
        seat: Seat,
        /// How many.
        amount: Tokens,
        /// Why.
        cause: PaymentCause,
    },
    /// The same player throws next.
    #[non_exhaustive]
    ThrowsAgain {
        /// Who threw.
        seat: Seat,
    },
    /// Turns were passed on the way to the next throw. There is one event for each seat that missed
    /// any, in the order of play from the thrower on.
    #[non_exhaustive]
    MissedTurns {
        /// Who missed them.
        seat: Seat,
        /// How many.
        turns: u32,
    },
    /// A wait ended: after its last missed turn, after a swap, or just before a relieved piece moves.
    #[non_exhaustive]
    Freed {
        /// Whose piece.
        seat: Seat,
    },
    /// Nobody can ever throw again. Nothing follows.
    #[non_exhaustive]
    Draw {
        /// Who threw last.
        seat: Seat,
        /// The tokens that stay unclaimed.
        pool: Tokens,
    },
}

impl Event {
    /// The seat that the event is about.
    #[inline]
    pub fn seat(&self) -> Seat {
        match *self {
            Self::PoolCarried { seat, .. }
            | Self::Rolled { seat, .. }
            | Self::RollOffTied { seat }
            | Self::RollOffWon { seat }
            | Self::Blocked { seat, .. }
            | Self::Moved { seat, .. }
            | Self::Overshot { seat, .. }
            | Self::Won { seat, .. }
            | Self::MustWait { seat, .. }
            | Self::Held { seat, .. }
            | Self::Paid { seat, .. }
            | Self::ThrowsAgain { seat }
            | Self::MissedTurns { seat, .. }
            | Self::Freed { seat }
            | Self::Draw { seat, .. } => seat,
        }
    }

    /// The variant's name in snake case, such as `"must_wait"`: a key for logs and translations.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::PoolCarried { .. } => "pool_carried",
            Self::Rolled { .. } => "rolled",
            Self::RollOffTied { .. } => "roll_off_tied",
            Self::RollOffWon { .. } => "roll_off_won",
            Self::Blocked { .. } => "blocked",
            Self::Moved { .. } => "moved",
            Self::Overshot { .. } => "overshot",
            Self::Won { .. } => "won",
            Self::MustWait { .. } => "must_wait",
            Self::Held { .. } => "held",
            Self::Paid { .. } => "paid",
            Self::ThrowsAgain { .. } => "throws_again",
            Self::MissedTurns { .. } => "missed_turns",
            Self::Freed { .. } => "freed",
            Self::Draw { .. } => "draw",
        }
    }
}

/// Why tokens were paid, in the order in which one throw's payments are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PaymentCause {
    /// To join the game.
    Ante,
    /// For being sent away by a swap.
    Displaced,
    /// For causing a swap.
    Mover,
    /// For landing on a special square.
    Fee,
}

impl PaymentCause {
    /// The key of `stakes` that sets the amount, such as `"ante"`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Ante => "ante",
            Self::Displaced => "displaced",
            Self::Mover => "mover",
            Self::Fee => "fee",
        }
    }
}

impl fmt::Display for PaymentCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
