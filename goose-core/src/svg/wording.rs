//! What a picture says about squares and players, in English.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::markup::put;
use crate::{
    board::{Kind, SquareInfo},
    game::{Game, Status},
    rules::Rules,
    seat::Seat,
    square::Square,
};

#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    pub rules: &'a Rules,
    pub teach: bool,
}

impl<'a> Wording<'a> {
    pub fn numeral(self, at: Square) -> String {
        self.rules.format_square(at).to_string()
    }

    /// When teaching, a number's decimal twin if that looks different.
    pub fn twin(self, at: Square) -> Option<String> {
        (self.teach && at >= self.rules.radix().min(10)).then(|| format!("({at})"))
    }

    pub fn both(self, at: Square) -> String {
        let numeral = self.numeral(at);
        self.twin(at).map(|twin| format!("{numeral}\u{a0}{twin}")).unwrap_or(numeral)
    }

    /// The rules' name, unless they have only the default one.
    pub fn edition(self) -> Option<&'a str> {
        Some(self.rules.name()).filter(|name| !["", "custom"].contains(&name.trim()))
    }

    pub fn title(self) -> String {
        let edition = self.edition().map(|name| format!(": {name}"));
        format!("The Game of the Goose{}", edition.unwrap_or_default())
    }

    pub fn board(self) -> String {
        let [start, finish] = [self.rules.start(), self.rules.finish()].map(|at| self.both(at));
        let special = self.rules.squares().filter(SquareInfo::is_special).count();
        format!(
            "A spiral of squares from {start} to the goose's garden on {finish}, with {} and {}.",
            count(self.rules.geese().count() as i64, "goose", "geese"),
            count(special as i64, "special square", "special squares"),
        )
    }

    pub fn game(self, game: &Game) -> String {
        let mut text = format!("{}.", headline(game));
        for seat in 0..game.players() {
            put!(text, " {}: {}.", game.narrator().name(seat), self.standing(game, seat));
        }
        if let Some(pool) = pool(game) {
            put!(text, " {pool}.");
        }
        text
    }

    /// Where a piece is, what it waits for, and its balance.
    pub fn standing(self, game: &Game, seat: Seat) -> String {
        let mut text = format!("on {}", self.both(game.positions()[seat]));
        let wait = game.waits()[seat];
        match (wait.is_held(), wait.turns().map(turns)) {
            (true, Some(turns)) => put!(text, ", held up to {turns}"),
            (true, None) => text.push_str(", held"),
            (false, Some(turns)) => put!(text, ", waits {turns}"),
            (false, None) => {}
        }
        if self.rules.stakes().is_some() {
            let balance = game.balances()[seat];
            put!(
                text,
                ", {}{}",
                ["−", "", "+"][(balance.signum() + 1) as usize],
                tokens(balance.abs())
            );
        }
        text
    }

    /// What happens on squares that differ at most in where they lead.
    pub fn effect(self, alike: &[SquareInfo<'_>]) -> String {
        let mut sentences = Vec::new();
        let square = &alike[0];
        if square.goose {
            sentences.push("Move by the same throw again.".into());
        }
        if let Some(to) = square.to {
            let forward = alike.iter().filter(|other| other.to > Some(other.at)).count();
            let way = match forward {
                0 => " back",
                _ if forward == alike.len() => " on",
                _ => "",
            };
            let target = match alike.iter().all(|other| other.to == square.to) {
                true if to == self.rules.start() => "the start".into(),
                true => self.both(to),
                false => "the square shown".into(),
            };
            sentences.push(format!("Go{way} to {target}."));
        }
        match (square.hold, square.skip) {
            (true, 0) => sentences.push("Stay until another piece arrives.".into()),
            (true, skip) => sentences
                .push(format!("Stay until another piece arrives, for at most {}.", turns(skip))),
            (false, 0) => {}
            (false, skip) => sentences.push(format!("Miss {}.", turns(skip))),
        }
        if square.again {
            sentences.push("Throw again.".into());
        }
        match square.fee.filter(|_| self.rules.stakes().is_some()) {
            Some(0) => sentences.push("Pay nothing.".into()),
            Some(fee) => sentences.push(format!("Pay {}.", tokens(fee))),
            None if sentences.is_empty() && square.fee.is_some() => {
                sentences.push("It counts only in a game for tokens.".into());
            }
            None => {}
        }
        sentences.join(" ")
    }
}

pub(super) fn square_name<'a>(square: &SquareInfo<'a>) -> &'a str {
    square.label.unwrap_or(match square.kind {
        Kind::Goose => "Goose",
        Kind::Bridge => "Bridge",
        Kind::Inn => "Inn",
        Kind::Well => "Well",
        Kind::Maze => "Maze",
        Kind::Prison => "Prison",
        Kind::Death => "Death",
        Kind::Dice => "Dice",
        Kind::Ladder => "Ladder",
        Kind::Snake => "Snake",
        Kind::Other => "Square",
    })
}

pub(super) fn headline(game: &Game) -> String {
    let who = game.narrator().name(game.winner().or(game.to_move()).unwrap_or(0));
    match game.status() {
        Status::Won => format!("{who} wins"),
        Status::Draw => "A draw: every piece is held".into(),
        Status::Playing if game.in_roll_off() => format!("{who} throws in the roll-off"),
        Status::Playing => format!("{who} throws next"),
    }
}

pub(super) fn pool(game: &Game) -> Option<String> {
    game.rules().stakes().map(|_| format!("Pool: {}", tokens(game.pool())))
}

fn turns(number: u32) -> String {
    count(number.into(), "turn", "turns")
}

pub(super) fn tokens(number: i64) -> String {
    count(number, "token", "tokens")
}

pub(super) fn count(number: i64, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
