//! One event as a flat struct.

use goose_core::{Event, MoveCause, PaymentCause};

use crate::{board::flatten, boundary::signed};

/// The set-up brought in the `pool` of a drawn game.
pub const GOOSE_EVENT_POOL_CARRIED: i32 = 1;
/// The dice were thrown: `dice_count`, `faces` and `total`. Every throw begins with this.
pub const GOOSE_EVENT_ROLLED: i32 = 2;
/// The seat is tied for the highest total of the roll-off, and throws again.
pub const GOOSE_EVENT_ROLL_OFF_TIED: i32 = 3;
/// The seat has won the roll-off, and begins.
pub const GOOSE_EVENT_ROLL_OFF_WON: i32 = 4;
/// The move is void, because it would have ended on `square`, where seat `by` stands.
pub const GOOSE_EVENT_BLOCKED: i32 = 5;
/// The piece went `from` one square `to` another, in one direction; `cause` is a GOOSE_MOVE_ constant.
pub const GOOSE_EVENT_MOVED: i32 = 6;
/// A step would have passed the finish, so the piece stays on `square`.
pub const GOOSE_EVENT_OVERSHOT: i32 = 7;
/// The piece reached the finish, and the winner takes the `pool`.
pub const GOOSE_EVENT_WON: i32 = 8;
/// The player will miss `turns` turns on `square`.
pub const GOOSE_EVENT_MUST_WAIT: i32 = 9;
/// The piece is held on `square` until relieved, or for at most `turns` turns if that is not 0.
pub const GOOSE_EVENT_HELD: i32 = 10;
/// The player paid `amount` into the pool; `cause` is a GOOSE_PAYMENT_ constant.
pub const GOOSE_EVENT_PAID: i32 = 11;
/// The same player throws next.
pub const GOOSE_EVENT_THROWS_AGAIN: i32 = 12;
/// The player missed `turns` turns on the way to the next throw.
pub const GOOSE_EVENT_MISSED_TURNS: i32 = 13;
/// The piece's wait ended.
pub const GOOSE_EVENT_FREED: i32 = 14;
/// Nobody can ever throw again, and the `pool` stays unclaimed.
pub const GOOSE_EVENT_DRAW: i32 = 15;

/// The piece stepped forward by the total, or as far as the finish.
pub const GOOSE_MOVE_THROW: i32 = 1;
/// An opening led it straight from the start.
pub const GOOSE_MOVE_OPENING: i32 = 2;
/// A goose made it step by the total again.
pub const GOOSE_MOVE_GOOSE: i32 = 3;
/// It counted the rest of a step back from the finish.
pub const GOOSE_MOVE_BOUNCE: i32 = 4;
/// A special square placed it.
pub const GOOSE_MOVE_JUMP: i32 = 5;
/// Another piece took its square.
pub const GOOSE_MOVE_SWAP: i32 = 6;
/// The set-up placed it.
pub const GOOSE_MOVE_SETUP: i32 = 7;

/// Paid to join the game.
pub const GOOSE_PAYMENT_ANTE: i32 = 1;
/// Paid for being sent away by a swap.
pub const GOOSE_PAYMENT_DISPLACED: i32 = 2;
/// Paid for causing a swap.
pub const GOOSE_PAYMENT_MOVER: i32 = 3;
/// Paid for landing on a special square.
pub const GOOSE_PAYMENT_FEE: i32 = 4;

/// One thing that happened. Each GOOSE_EVENT_ constant names the fields that it uses beside `seat`;
/// the others are 0. Pass over a kind that you do not know.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_event {
    /// A GOOSE_EVENT_ constant.
    pub kind: i32,
    /// The seat that the event is about.
    pub seat: i32,
    /// Why the piece moved, or why the player paid.
    pub cause: i32,
    /// Where the piece was.
    pub from: i32,
    /// Where the piece is.
    pub to: i32,
    /// Where it happened.
    pub square: i32,
    /// The seat that is in the way.
    pub by: i32,
    /// How many turns.
    pub turns: i32,
    /// The sum of the faces.
    pub total: i32,
    /// How many of `faces` are used.
    pub dice_count: i32,
    /// What the dice show.
    pub faces: [i32; 8],
    /// The tokens paid.
    pub amount: i64,
    /// The tokens in the pool.
    pub pool: i64,
    /// Zero.
    pub reserved: [u64; 5],
}

impl From<Event> for goose_event {
    fn from(event: Event) -> Self {
        let bare = |kind| Self { kind, seat: signed(event.seat()), ..Self::default() };
        let on = |square, kind| Self { square: signed(square), ..bare(kind) };
        match event {
            Event::PoolCarried { pool, .. } => Self { pool, ..bare(GOOSE_EVENT_POOL_CARRIED) },
            Event::Rolled { roll, .. } => {
                let (dice_count, faces) = flatten(roll);
                Self { dice_count, faces, total: signed(roll.total()), ..bare(GOOSE_EVENT_ROLLED) }
            }
            Event::RollOffTied { .. } => bare(GOOSE_EVENT_ROLL_OFF_TIED),
            Event::RollOffWon { .. } => bare(GOOSE_EVENT_ROLL_OFF_WON),
            Event::Blocked { square, by, .. } => {
                Self { by: signed(by), ..on(square, GOOSE_EVENT_BLOCKED) }
            }
            Event::Moved { from, to, cause, .. } => Self {
                from: signed(from),
                to: signed(to),
                cause: move_cause(cause),
                ..bare(GOOSE_EVENT_MOVED)
            },
            Event::Overshot { square, .. } => on(square, GOOSE_EVENT_OVERSHOT),
            Event::Won { pool, .. } => Self { pool, ..bare(GOOSE_EVENT_WON) },
            Event::MustWait { square, turns, .. } => {
                Self { turns: signed(turns), ..on(square, GOOSE_EVENT_MUST_WAIT) }
            }
            Event::Held { square, turns, .. } => {
                Self { turns: turns.map_or(0, signed), ..on(square, GOOSE_EVENT_HELD) }
            }
            Event::Paid { amount, cause, .. } => {
                Self { amount, cause: payment_cause(cause), ..bare(GOOSE_EVENT_PAID) }
            }
            Event::ThrowsAgain { .. } => bare(GOOSE_EVENT_THROWS_AGAIN),
            Event::MissedTurns { turns, .. } => {
                Self { turns: signed(turns), ..bare(GOOSE_EVENT_MISSED_TURNS) }
            }
            Event::Freed { .. } => bare(GOOSE_EVENT_FREED),
            Event::Draw { pool, .. } => Self { pool, ..bare(GOOSE_EVENT_DRAW) },
            _ => bare(0),
        }
    }
}

fn move_cause(cause: MoveCause) -> i32 {
    match cause {
        MoveCause::Throw => GOOSE_MOVE_THROW,
        MoveCause::Opening => GOOSE_MOVE_OPENING,
        MoveCause::Goose => GOOSE_MOVE_GOOSE,
        MoveCause::Bounce => GOOSE_MOVE_BOUNCE,
        MoveCause::Jump => GOOSE_MOVE_JUMP,
        MoveCause::Swap => GOOSE_MOVE_SWAP,
        MoveCause::Setup => GOOSE_MOVE_SETUP,
        _ => 0,
    }
}

fn payment_cause(cause: PaymentCause) -> i32 {
    match cause {
        PaymentCause::Ante => GOOSE_PAYMENT_ANTE,
        PaymentCause::Displaced => GOOSE_PAYMENT_DISPLACED,
        PaymentCause::Mover => GOOSE_PAYMENT_MOVER,
        PaymentCause::Fee => GOOSE_PAYMENT_FEE,
        _ => 0,
    }
}
