//! Who plays and how a game begins.

use std::{collections::BTreeMap, ffi::c_char, mem::MaybeUninit};

use goose_core::{Seat, Setup, Square, Tokens};

use crate::{GOOSE_NONE, boundary::*, error::*};

/// Who plays and how a game begins. goose_game_with_setup checks it against the rules, and may use
/// it again and again. Yours to free. A thread that changes it needs it alone.
#[derive(Debug, Default)]
pub struct goose_setup {
    players: usize,
    names: BTreeMap<Seat, String>,
    first: Option<Seat>,
    roll_off: bool,
    positions: Option<Vec<Square>>,
    pool: Tokens,
    play_on: bool,
}

impl goose_setup {
    pub(crate) fn to_core(&self) -> Result<Setup> {
        let mut setup = if self.names.is_empty() {
            Setup::new(self.players)
        } else if let Some(seat) = (0..self.players).find(|seat| !self.names.contains_key(seat)) {
            let message = format!("seat {seat} has no name: name every seat, or none");
            return Err(Failure::new(GOOSE_ERROR_SETUP, message));
        } else {
            Setup::named(self.names.values())
        };
        if let Some(seat) = self.first {
            setup = setup.first(seat);
        }
        if let Some(positions) = &self.positions {
            setup = setup.positions(positions.iter().copied());
        }
        Ok(setup.roll_off(self.roll_off).pool(self.pool).play_on(self.play_on))
    }
}

pub(crate) fn player_count(players: i32) -> Result<usize> {
    unsigned(players, "the number of players", GOOSE_ERROR_SETUP)
}

/// So many nameless players, all on the start, of whom seat 0 throws first.
#[unsafe(no_mangle)]
pub extern "C" fn goose_setup_new(
    players: i32,
    setup: Option<&mut MaybeUninit<Box<goose_setup>>>,
) -> i32 {
    guard(|| {
        let players = player_count(players)?;
        put(setup, "setup", Box::new(goose_setup { players, ..Default::default() }))
    })
}

/// Releases a set-up. NULL is harmless.
#[unsafe(no_mangle)]
pub extern "C" fn goose_setup_free(setup: Option<Box<goose_setup>>) {
    drop(setup);
}

/// Names a seat with `length` bytes: any text of at most 64 characters. Name every seat, or none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_setup_set_name(
    setup: Option<&mut goose_setup>,
    seat: i32,
    name: *const c_char,
    length: usize,
) -> i32 {
    guard(|| {
        let setup = required(setup, "setup")?;
        // SAFETY: the caller gives `length` bytes.
        let name = unsafe { read_text(name, length, "name") }?;
        setup.names.insert(seat_among(seat, setup.players)?, name.into());
        Ok(())
    })
}

/// Who throws first, instead of seat 0. Not together with a roll-off. GOOSE_NONE takes the choice
/// back.
#[unsafe(no_mangle)]
pub extern "C" fn goose_setup_set_first(setup: Option<&mut goose_setup>, seat: i32) -> i32 {
    guard(|| {
        let setup = required(setup, "setup")?;
        setup.first = (seat != GOOSE_NONE).then(|| seat_among(seat, setup.players)).transpose()?;
        Ok(())
    })
}

/// If `roll_off` is not 0, every seat throws once, and the highest total begins.
#[unsafe(no_mangle)]
pub extern "C" fn goose_setup_set_roll_off(setup: Option<&mut goose_setup>, roll_off: i32) -> i32 {
    guard(|| {
        required(setup, "setup")?.roll_off = roll_off != 0;
        Ok(())
    })
}

/// Where the pieces begin: one square for each seat. They are free there, and the squares do not act.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_setup_set_positions(
    setup: Option<&mut goose_setup>,
    positions: *const i32,
    length: usize,
) -> i32 {
    guard(|| {
        let setup = required(setup, "setup")?;
        // SAFETY: the caller gives `length` squares.
        let positions = unsafe { read_list(positions, length, "positions") }?;
        let squares = positions.iter().map(|&at| unsigned(at, "a square", GOOSE_ERROR_SETUP));
        setup.positions = Some(squares.collect::<Result<_>>()?);
        Ok(())
    })
}

/// The pool of a drawn game, carried into this one.
#[unsafe(no_mangle)]
pub extern "C" fn goose_setup_set_pool(setup: Option<&mut goose_setup>, pool: i64) -> i32 {
    guard(|| {
        required(setup, "setup")?.pool = pool;
        Ok(())
    })
}

/// If `play_on` is not 0, the others play on for places once the winner has finished.
#[unsafe(no_mangle)]
pub extern "C" fn goose_setup_set_play_on(setup: Option<&mut goose_setup>, play_on: i32) -> i32 {
    guard(|| {
        required(setup, "setup")?.play_on = play_on != 0;
        Ok(())
    })
}
