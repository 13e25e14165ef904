//! What the first release wrote and read must stay as it is. See `tests/frozen/README.md`.

#[path = "../frozen/client.rs"]
mod client;
#[path = "../frozen/golden.rs"]
mod golden;

use std::path::Path;

use goose_core::{RecordedGame, Rules};
use serde_json::Value;

fn read(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("frozen").join(name))
        .unwrap()
}

#[test]
fn seeds_give_the_same_dice_and_games() {
    let (mut dice, mut playthroughs) = (String::new(), String::new());
    golden::write_dice(&mut dice).and(golden::write_playthroughs(&mut playthroughs)).unwrap();
    for (written, name) in [(dice, "dice.json"), (playthroughs, "playthroughs.json")] {
        let frozen = read(name);
        written.lines().zip(frozen.lines()).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
        assert_eq!(written.lines().count(), frozen.lines().count());
    }
}

#[test]
fn every_edition_of_the_first_release_has_a_playthrough() {
    let games: Vec<Value> = serde_json::from_str(&read("playthroughs.json")).unwrap();
    for edition in Rules::editions().take(7) {
        assert!(games.iter().any(|game| game["edition"] == edition), "{edition}");
    }
}

#[test]
fn rule_files_mean_the_same() {
    for name in ["defaults", "every-key", "house-rules", "one-die"] {
        let [typed, written] = ["toml", "written.toml"]
            .map(|ending| Rules::from_toml(&read(&format!("rules/{name}.{ending}"))).unwrap());
        assert_eq!(typed, written, "{name}");
    }
}

#[test]
fn files_of_format_1_are_written_byte_for_byte_as_they_were() {
    for name in ["defaults", "every-key", "house-rules", "one-die"] {
        let file = read(&format!("rules/{name}.written.toml"));
        assert_eq!(Rules::from_toml(&file).unwrap().to_toml(), file);
    }
    for name in ["finished", "inn", "roll-off"] {
        assert_eq!(load(name).to_json().unwrap(), read(&format!("saves/{name}.json")).trim_end());
    }
}

fn load(name: &str) -> RecordedGame {
    RecordedGame::from_json(&read(&format!("saves/{name}.json"))).unwrap()
}

#[test]
fn a_save_from_the_roll_off_goes_on_to_the_same_end() {
    let mut record = load("roll-off");
    assert!(record.game().in_roll_off());
    assert_eq!(record.game().name(1), Some("Bo \"B\", Jr."));
    while record.throw().is_ok() {}
    assert_eq!(record, load("finished"));
    let game = record.game();
    assert_eq!((game.positions(), game.balances()), (&[23, 40, 25][..], &[-2, 7, -5][..]));
}

#[test]
fn a_save_from_the_inn_has_a_turn_left_to_miss() {
    let record = load("inn");
    let game = record.game();
    assert_eq!((game.positions(), game.to_move(), game.pool()), (&[3, 19][..], Some(0), 12));
    assert_eq!((game.waits()[1].turns(), record.seed()), (Some(1), None));
}

#[test]
fn the_client_program_still_runs() {
    client::main().unwrap();
}
