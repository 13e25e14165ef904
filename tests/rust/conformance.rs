//! The engine against the results of an independent model of the rules.

use goose_core::{Game, Roll, Rules, Setup};
use serde_json::{Value, from_value, json};

use crate::data;

fn replay(case: &Value) {
    let name = &case["name"];
    let rules = Rules::from_toml(case["rules"].as_str().unwrap()).unwrap();
    let mut setup = Setup::new(from_value(case["players"].clone()).unwrap());
    if let Ok(positions) = from_value::<Vec<u32>>(case["positions"].clone()) {
        setup = setup.positions(positions);
    }
    setup = setup.roll_off(case["roll_off"] == true).play_on(case["play_on"] == true);
    let mut game = Game::with_setup(rules, setup).unwrap();
    for (throw, step) in case["steps"].as_array().unwrap().iter().enumerate() {
        let input = if let Some(card) = step["card"].as_u64() {
            game.pick(card as usize).unwrap();
            "card"
        } else {
            let faces: Vec<u32> = from_value(step["dice"].clone()).unwrap();
            game.apply(Roll::new(&faces).unwrap()).unwrap();
            "dice"
        };
        let mut got =
            json!({ input: step[input], "positions": game.positions(), "to_move": game.to_move() });
        if let Some(deck) = game.deck() {
            got["deck"] = deck.name().into();
        }
        if game.rules().stakes().is_some() {
            (got["pool"], got["balances"]) = (json!(game.pool()), json!(game.balances()));
        }
        assert_eq!(&got, step, "{name}, throw {throw}");
    }
    assert_eq!(case["result"], game.status().as_str(), "{name}");
    assert_eq!(case["winner"], json!(game.winner()), "{name}");
    if let Some(finishers) = case.get("finishers") {
        assert_eq!(finishers, &Value::from_iter(game.finishers()), "{name}");
    }
}

#[test]
fn scenarios() {
    data::cases("scenarios").iter().for_each(replay);
}

#[test]
fn games() {
    data::cases("games").iter().for_each(replay);
}

#[test]
fn refused_files() {
    for case in data::cases("refused") {
        let message = Rules::from_toml(case["rules"].as_str().unwrap()).unwrap_err().to_string();
        assert!(message.contains(case["mentions"].as_str().unwrap()), "{case}: {message}");
    }
}

#[test]
fn editions_equal_their_files() {
    for name in Rules::editions() {
        assert_eq!(Rules::load(data::path(&format!("editions/{name}.toml"))), Rules::edition(name));
    }
    let files = std::fs::read_dir(data::path("editions")).unwrap();
    assert_eq!(Rules::editions().count(), files.count());
}
