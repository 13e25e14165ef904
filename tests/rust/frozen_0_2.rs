//! What the second release wrote and read must stay as it is. See `tests/frozen/0.2/README.md`.

#[path = "../frozen/0.2/client.rs"]
mod client;

use goose_core::{Event, Game, RecordedGame, Rules, Setup};
use serde_json::Value;

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{}/frozen/0.2/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn rules() -> Rules {
    Rules::from_toml(&read("rules/every-key.toml")).unwrap()
}

#[test]
fn a_rule_file_means_the_same() {
    assert_eq!(rules().to_toml(), read("rules/every-key.written.toml"));
}

#[test]
fn a_seed_gives_the_same_dice_cards_and_events() {
    let setup = Setup::named(["Ada", "Bo", "Zoë"]).play_on(true);
    let mut record = RecordedGame::new(rules(), setup).unwrap().with_seed(7);
    let mut events = Vec::from_iter(record.game().setup_events());
    while let Ok(more) = record.throw().or_else(|_| record.pick(None)) {
        events.extend(more);
    }
    assert_eq!(events, serde_json::from_str::<Vec<Event>>(&read("events/seeded.json")).unwrap());
    assert_eq!(record.to_json().unwrap(), read("saves/seeded.json").trim_end());
}

#[test]
fn a_save_with_every_kind_of_input_leads_to_its_snapshot() {
    let record = RecordedGame::from_json(&read("saves/hosted.json")).unwrap();
    assert_eq!(record.to_json().unwrap(), read("saves/hosted.json").trim_end());
    let snapshot = serde_json::from_str(&read("snapshots/hosted.json")).unwrap();
    assert_eq!(record.game().snapshot(), snapshot);
}

#[test]
fn snapshots_are_read_whole() {
    for name in ["card-due", "ended", "hosted", "roll-off"] {
        let text = read(&format!("snapshots/{name}.json"));
        let game = Game::from_snapshot(serde_json::from_str(&text).unwrap()).unwrap();
        let frozen: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(serde_json::to_value(game.snapshot()).unwrap(), frozen, "{name}");
    }
}

#[test]
fn the_client_program_still_runs() {
    client::main().unwrap();
}
