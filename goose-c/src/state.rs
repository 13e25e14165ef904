//! Reading a game as it stands.

use std::{ffi::c_char, mem::MaybeUninit};

use goose_core::{Deck, Standing, Status};

use crate::{boundary::*, decks::deck_number, error::*, game::*, rules::goose_rules};

/// Somebody is to throw, or to take a card.
pub const GOOSE_STATUS_PLAYING: i32 = 1;
/// The game is over, and has a winner.
pub const GOOSE_STATUS_WON: i32 = 2;
/// Nobody can ever throw again.
pub const GOOSE_STATUS_DRAW: i32 = 3;

/// A game as it stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_state {
    /// How many players there are.
    pub players: i32,
    /// A GOOSE_STATUS_ constant.
    pub status: i32,
    /// Who throws next, or GOOSE_NONE once the game is over. Missed turns are already passed.
    pub to_move: i32,
    /// Who has won, or GOOSE_NONE.
    pub winner: i32,
    /// Whether the next throw belongs to the roll-off, and so moves nothing.
    pub in_roll_off: i32,
    /// Whether the game has dice of its own.
    pub has_seed: i32,
    /// The seed of those dice.
    pub seed: u64,
    /// The tokens that the winner will take. After a draw they stay.
    pub pool: i64,
    /// How many rolls have been applied, those of the roll-off included.
    pub throws: u64,
    /// How many turns have ended, missed ones included.
    pub turns: u64,
    /// Zero.
    pub reserved: [u64; 9],
}

/// One player's piece and tokens.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_seat_info {
    /// Where the piece stands.
    pub position: i32,
    /// Whether it waits for another piece to relieve it.
    pub held: i32,
    /// After how many more missed turns it is free: 0 if it is free now, or held without limit.
    pub turns: i32,
    /// Whether the set-up gave the seat a name.
    pub has_name: i32,
    /// What the player has won less what the player has paid.
    pub balance: i64,
    /// Zero.
    pub reserved: [u64; 5],
}

/// A seat's place in the standings.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_standing {
    /// From 1. Seats that are tied share a place, and the next places are left out: 1, 2, 2, 4.
    pub place: i32,
    /// Whose it is.
    pub seat: i32,
    /// Zero.
    pub reserved: [u32; 2],
}

/// The game as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn goose_game_state(
    game: Option<&goose_game>,
    state: Option<&mut MaybeUninit<goose_state>>,
) -> i32 {
    guard(|| {
        let record = &required(game, "game")?.0;
        let game = record.game();
        let now = goose_state {
            players: signed(game.players()),
            status: status(game.status()),
            to_move: signed_or_none(game.to_move()),
            winner: signed_or_none(game.winner()),
            in_roll_off: game.in_roll_off().into(),
            has_seed: record.seed().is_some().into(),
            seed: record.seed().unwrap_or(0),
            pool: game.pool(),
            throws: game.throws(),
            turns: game.turns(),
            ..Default::default()
        };
        put(state, "state", now)
    })
}

fn status(word: Status) -> i32 {
    constant!(word, Status {
        Playing => GOOSE_STATUS_PLAYING,
        Won => GOOSE_STATUS_WON,
        Draw => GOOSE_STATUS_DRAW,
    })
}

/// How many dice the next throw has. goose_game_apply refuses any other number.
#[unsafe(no_mangle)]
pub extern "C" fn goose_game_dice(
    game: Option<&goose_game>,
    dice_count: Option<&mut MaybeUninit<i32>>,
) -> i32 {
    guard(|| put(dice_count, "dice_count", signed(game_of(game)?.dice().count())))
}

/// The number of the deck from which a card is due, or GOOSE_NONE. While one is due, the game waits
/// for goose_game_pick.
#[unsafe(no_mangle)]
pub extern "C" fn goose_game_deck(
    game: Option<&goose_game>,
    deck: Option<&mut MaybeUninit<i32>>,
) -> i32 {
    guard(|| {
        let game = game_of(game)?;
        put(deck, "deck", signed_or_none(deck_number(game.rules(), game.deck().map(Deck::name))))
    })
}

/// Every seat, the best first: those that have finished in their order, then those that are racing by
/// their squares, and last those that have left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_game_standings(
    game: Option<&goose_game>,
    buffer: *mut goose_standing,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        buffer.put_list(game_of(game)?.standings().map(|Standing { place, seat, .. }| {
            goose_standing { place: signed(place), seat: signed(seat), ..Default::default() }
        }))
    })
}

/// The seats whose pieces have reached the finish, in the order in which they did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_game_finishers(
    game: Option<&goose_game>,
    buffer: *mut i32,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(game_of(game)?.finishers().map(signed)))
}

/// The seats whose players have left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_game_leavers(
    game: Option<&goose_game>,
    buffer: *mut i32,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(game_of(game)?.leavers().map(signed)))
}

/// One player's piece and tokens.
#[unsafe(no_mangle)]
pub extern "C" fn goose_game_seat(
    game: Option<&goose_game>,
    seat: i32,
    info: Option<&mut MaybeUninit<goose_seat_info>>,
) -> i32 {
    guard(|| {
        let game = game_of(game)?;
        let seat = seat_among(seat, game.players())?;
        let wait = game.waits()[seat];
        let now = goose_seat_info {
            position: signed(game.positions()[seat]),
            held: wait.is_held().into(),
            turns: wait.turns().map_or(0, signed),
            has_name: game.name(seat).is_some().into(),
            balance: game.balances()[seat],
            ..Default::default()
        };
        put(info, "info", now)
    })
}

/// What narration calls a seat: its name, or else "Player 1" for seat 0 and so on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_game_name(
    game: Option<&goose_game>,
    seat: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        let game = game_of(game)?;
        buffer.put_text(game.narrator().name(seat_among(seat, game.players())?))
    })
}

/// The game's rules, as a new handle for you to free.
#[unsafe(no_mangle)]
pub extern "C" fn goose_game_rules(
    game: Option<&goose_game>,
    rules: Option<&mut MaybeUninit<Box<goose_rules>>>,
) -> i32 {
    guard(|| put(rules, "rules", Box::new(goose_rules(game_of(game)?.rules().clone()))))
}
