//! Any text is refused with a message, or is a game that can be saved, told, played on and undone.

#![no_main]

#[path = "../play.rs"]
mod play;

use goose_core::RecordedGame;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let loaded = match RecordedGame::from_json(text) {
        Ok(record) => record,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(RecordedGame::from_json(&loaded.to_json().unwrap()).as_ref(), Ok(&loaded));
    for (_, event) in loaded.events() {
        assert!(loaded.game().narrator().tell(event).to_string().ends_with('.'));
    }

    let mut record = loaded.clone();
    if record.throw().is_ok() || record.pick(None).is_ok() {
        record.undo_input();
    }
    assert_eq!(record, loaded);
    while record.undo().is_some() {}
    assert_eq!(Some(record.game()), loaded.game_after(loaded.begins_after()).as_ref());
    while record.undo_input().is_some() {}
    assert_eq!(record.game().throws(), loaded.begins_after());

    play::go_on(loaded.game().clone(), text.len(), 10);
});
