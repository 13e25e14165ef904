//! Any bytes are refused with a message, or are a snapshot that can be written back and played on.

#![no_main]

#[path = "../play.rs"]
mod play;

use goose_core::{Game, RecordedGame};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let game: Game = match serde_json::from_slice(bytes) {
        Ok(game) => game,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let written = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&written).unwrap(), game);

    let record = RecordedGame::from_snapshot(game.snapshot()).unwrap();
    assert_eq!(RecordedGame::from_json(&record.to_json().unwrap()), Ok(record));

    play::go_on(game, bytes.len(), 20);
});
