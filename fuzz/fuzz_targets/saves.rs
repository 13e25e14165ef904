//! Any text is refused with a message, or is a game that can be saved, told, played on and undone.

#![no_main]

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
    if record.throw().is_ok() {
        record.undo();
    }
    assert_eq!(record, loaded);
    while record.undo().is_some() {}
    assert_eq!(Some(record.game()), loaded.game_after(0).as_ref());
});
