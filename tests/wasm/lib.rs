//! Each export returns JSON that ends in a NUL, for check.mjs to compare.

mod analysis;
#[path = "../frozen/golden.rs"]
mod golden;

use std::{
    ffi::{CString, c_char},
    fmt::{self, Write},
};

use goose_core::RecordedGame;

fn text(write: fn(&mut dyn Write) -> fmt::Result) -> *const c_char {
    let mut text = String::new();
    write(&mut text).unwrap();
    CString::new(text).unwrap().into_raw()
}

#[unsafe(export_name = "dice.json")]
pub extern "C" fn dice() -> *const c_char {
    text(golden::write_dice)
}

#[unsafe(export_name = "playthroughs.json")]
pub extern "C" fn playthroughs() -> *const c_char {
    text(golden::write_playthroughs)
}

/// Plays a save on to its end with its own dice.
#[unsafe(export_name = "saves/finished.json")]
pub extern "C" fn finished() -> *const c_char {
    text(|out| {
        let mut record =
            RecordedGame::from_json(include_str!("../frozen/saves/roll-off.json")).unwrap();
        while record.throw().is_ok() {}
        writeln!(out, "{}", record.to_json().unwrap())
    })
}
