//! Tokens, and what a game played for them costs.

/// An amount of tokens. Only balances can be negative.
pub type Tokens = i64;

/// The most that a rule may charge.
pub(crate) const MAX_AMOUNT: Tokens = 1_000_000;

/// What a game played for tokens costs. Every payment goes into the pool, which the winner takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stakes {
    /// Paid by every player before the first throw.
    pub ante: Tokens,
    /// Paid on a special square that has no fee of its own.
    pub fee: Tokens,
    /// Paid by the player whose piece a swap or a capture sends away.
    pub displaced: Tokens,
    /// Paid by the player whose move causes a swap or a capture.
    pub mover: Tokens,
}
