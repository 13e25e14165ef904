//! A game with its history and its own dice.

use goose_core::{
    Event, Events, Input, PlayError, RecordedGame, Roll, Setup, Square, Standing, Wait,
    internal::{play_out, read_snapshot, usual_players},
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    errors::{Throw, Thrown, play_error, range_error},
    json::{Options, argument, convert, fresh_seed},
    language::Language,
    rules::{Rules, dice},
};

#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Game(pub(crate) RecordedGame);

#[wasm_bindgen]
impl Game {
    pub fn new(rules: &Rules, options: &str) -> Thrown<Self> {
        let (setup, seed) = Options::read(options, |options| {
            let mut setup = match options.take("players")? {
                None => Setup::new(usual_players(&rules.0)),
                Some(names @ Value::Array(_)) => {
                    Setup::named(convert::<Vec<String>>(names, "players")?)
                }
                Some(count) => Setup::new(convert(count, "players")?),
            };
            setup = options.set(setup, "first", Setup::first)?;
            setup = options.set(setup, "rollOff", Setup::roll_off)?;
            setup = options.set::<_, Vec<Square>>(setup, "positions", Setup::positions)?;
            setup = options.set(setup, "playOn", Setup::play_on)?;
            Ok((options.set(setup, "pool", Setup::pool)?, options.seed()?))
        })?;
        let record = RecordedGame::new(rules.0.clone(), setup).map_err(Throw::throw)?;
        Ok(Self(record.with_seed(seed)))
    }

    pub fn from_json(save: &[u8]) -> Thrown<Self> {
        let record = RecordedGame::from_json_bytes(save).map_err(Throw::throw)?;
        Ok(Self(if record.seed().is_some() { record } else { record.with_seed(fresh_seed()) }))
    }

    pub fn from_snapshot(snapshot: &str, options: &str) -> Thrown<Self> {
        let seed = Options::read(options, Options::seed)?;
        let snapshot = read_snapshot(argument::<Value>(snapshot, "the snapshot")?);
        let record = RecordedGame::from_snapshot(snapshot.map_err(Throw::throw)?);
        Ok(Self(record.map_err(Throw::throw)?.with_seed(seed)))
    }

    pub fn to_json(&self) -> Thrown<String> {
        self.0.to_json().map_err(Throw::throw)
    }

    pub fn snapshot(&self) -> String {
        json!(self.0.game().snapshot()).to_string()
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    pub fn rules(&self) -> Rules {
        Rules(self.0.game().rules().clone())
    }

    pub fn seed(&self) -> Option<u64> {
        self.0.seed()
    }

    /// Takes any input, in the form that it has in a save.
    pub fn input(&mut self, input: &str) -> Thrown<String> {
        let input: Input = document(input)?;
        self.step(|record| record.apply_input(input))
    }

    pub fn throw(&mut self) -> Thrown<String> {
        self.step(RecordedGame::throw)
    }

    pub fn draw_card(&mut self) -> Thrown<String> {
        self.step(|record| record.pick(None))
    }

    pub fn preview(&self, roll: &str) -> Thrown<String> {
        let game = self.0.game();
        let events = game.preview(document::<Roll>(roll)?).map_err(Throw::throw)?;
        Ok(numbered(events.into_iter().map(|event| (game.throws() + 1, event))))
    }

    pub fn play(&mut self, options: &str) -> Thrown<()> {
        let most = Options::read(options, |options| options.take("maxThrows"))?;
        play_out(&mut self.0, most.unwrap_or(100_000)).map(drop).map_err(Throw::throw)
    }

    pub fn undo(&mut self) -> String {
        json!(self.0.undo_input()).to_string()
    }

    pub fn state(&self) -> String {
        let game = self.0.game();
        let names = (0..game.players()).map(|seat| game.narrator().name(seat).to_string());
        let wait = |wait: &Wait| json!({ "isFree": wait.is_free(), "isHeld": wait.is_held(), "turns": wait.turns() });
        let standing = |Standing { place, seat, .. }| json!({ "place": place, "seat": seat });
        let state = json!({
            "names": Value::from_iter(names),
            "status": game.status().as_str(),
            "toMove": game.to_move(),
            "winner": game.winner(),
            "inRollOff": game.in_roll_off(),
            "dice": dice(game.dice()),
            "deck": game.deck().map(|deck| deck.name()),
            "positions": game.positions(),
            "waits": Value::from_iter(game.waits().iter().map(wait)),
            "balances": game.balances(),
            "pool": game.pool(),
            "standings": Value::from_iter(game.standings().map(standing)),
            "finishers": Value::from_iter(game.finishers()),
            "leavers": Value::from_iter(game.leavers()),
            "throws": game.throws(),
            "turns": game.turns(),
            "beginsAfter": self.0.begins_after(),
        });
        state.to_string()
    }

    pub fn events(&self) -> String {
        numbered(self.0.events())
    }

    pub fn events_of_throw(&self, throw: &str) -> Thrown<String> {
        let throw = argument(throw, "the throw")?;
        let (first, last) = (self.0.begins_after(), self.0.game().throws());
        if !(first..=last).contains(&throw) {
            return Err(range_error(&format!("the throw must be from {first} to {last}")));
        }
        Ok(numbered(self.0.events_of_throw(throw).map(|event| (throw, event))))
    }

    /// One event, or else all of them, a line each.
    pub fn tell(
        &self,
        event: Option<String>,
        language: &Language,
        options: &str,
    ) -> Thrown<String> {
        let narrator = self.0.game().narrator().language(&language.0);
        let narrator = Options::read(options, |options| {
            options.set(narrator, "teach", goose_core::Narrator::teach)
        })?;
        let tell = |event| narrator.tell(event).to_string();
        Ok(match event {
            Some(event) => tell(document(&event)?),
            None => Vec::from_iter(self.0.events().map(|(_, event)| tell(event))).join("\n"),
        })
    }
}

impl Game {
    fn step(
        &mut self,
        step: impl FnOnce(&mut RecordedGame) -> Result<Events, PlayError>,
    ) -> Thrown<String> {
        let events = step(&mut self.0).map_err(Throw::throw)?;
        Ok(numbered(events.into_iter().map(|event| (self.0.game().throws(), event))))
    }
}

/// A roll, an input or an event, which the core reads and words the errors of.
fn document<T: serde::de::DeserializeOwned>(json: &str) -> Thrown<T> {
    T::deserialize(argument::<Value>(json, "the input")?)
        .map_err(|error| play_error(&error.to_string()))
}

/// Events in the form of messages, each with the number of its throw.
fn numbered(events: impl Iterator<Item = (u64, Event)>) -> String {
    let message = |(throw, event): (u64, Event)| {
        let mut message = json!(event);
        message["throw"] = throw.into();
        message.to_string()
    };
    format!("[{}]", Vec::from_iter(events.map(message)).join(","))
}
