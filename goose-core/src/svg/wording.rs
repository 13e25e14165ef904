//! What a picture says about squares and players, in English.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::markup::put;
use crate::{
    board::{Card, Collision, Kind, Pattern, RollRule, SquareInfo},
    game::{Game, Status},
    narration::any_of,
    rules::Rules,
    seat::Seat,
    square::{Ordinal, Square},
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
            put!(text, " {}: {}.", game.narrator().who(seat), self.standing(game, seat));
        }
        if let Some(pool) = pool(game) {
            put!(text, " {pool}.");
        }
        text
    }

    /// Where a piece is, what it waits for, and its balance.
    pub fn standing(self, game: &Game, seat: Seat) -> String {
        let mut text = match game.finishers().position(|finisher| finisher == seat) {
            Some(place) if game.setup.play_on => format!("finished {}", Ordinal(place)),
            _ if game.leavers().any(|leaver| leaver == seat) => "has left".into(),
            _ => format!("on {}", self.both(game.positions()[seat])),
        };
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
        #[rustfmt::skip]
        let SquareInfo {
            goose, to, skip, hold, again, fee, back, repeat, deck, needs, until_passed, collision,
            at: _, kind: _, label: _,
        } = alike[0];
        let mut sentences = Vec::new();
        sentences.extend((goose || repeat).then(|| "Move by the same throw again.".into()));
        sentences.extend(to.map(|_| self.jump(alike)));
        sentences.extend(back.then(|| "Go back to where you threw from.".into()));
        sentences.extend(deck.map(|deck| format!("Take a card from “{deck}”.")));
        sentences.extend(wait(skip, hold, until_passed));
        sentences.extend((!needs.is_empty()).then(|| match skip > 0 || hold {
            true => format!("Meanwhile throw each turn, and leave with {}.", self.any(needs)),
            false => format!("You need {} to leave.", self.any(needs)),
        }));
        sentences.extend(again.then(|| "Throw again.".into()));
        match fee.filter(|_| self.rules.stakes().is_some()) {
            Some(0) => sentences.push("Pay nothing.".into()),
            Some(fee) => sentences.push(format!("Pay {}.", tokens(fee))),
            None if sentences.is_empty() && fee.is_some() => {
                sentences.push("It counts only in a game for tokens.".into());
            }
            None => {}
        }
        sentences.extend(collision.map(|collision| meeting_here(collision).into()));
        sentences.join(" ")
    }

    fn jump(self, alike: &[SquareInfo<'_>]) -> String {
        let forward = alike.iter().filter(|other| other.to > Some(other.at)).count();
        let way = match forward {
            0 => " back",
            _ if forward == alike.len() => " on",
            _ => "",
        };
        match alike[0].to.filter(|&to| alike.iter().all(|other| other.to == Some(to))) {
            Some(to) => format!("Go{way} to {}.", self.target(to)),
            None => format!("Go{way} to the square shown."),
        }
    }

    fn target(self, square: Square) -> String {
        if square == self.rules.start() { "the start".into() } else { self.both(square) }
    }

    fn any(self, patterns: &[Pattern]) -> String {
        any_of(patterns, self.rules.radix()).to_string()
    }

    /// A rule on rolls, as a sentence.
    pub fn roll_rule(self, rule: RollRule<'_>) -> String {
        let RollRule { on, from, nth_throw, to, by, back, again } = rule;
        let conditions = [
            from.map(|from| format!("from {}", self.target(from))),
            on.map(|on| format!("on {}", self.any(on))),
            nth_throw.map(|nth| {
                format!("as the {} throw of a turn or later", Ordinal(nth as usize - 1))
            }),
        ];
        let effects = [
            to.map(|to| format!("go to {}", self.target(to))),
            by.map(|by| if by == 0 { "do not move".into() } else { self.steps(by) }),
            back.then(|| "go back to where your turn began".into()),
            again.then(|| "throw again".into()),
        ];
        let effects = joined(effects, " and ").unwrap_or("move as usual".into());
        capitalised(format!("{}: {effects}.", joined(conditions, ", ").unwrap_or_default()))
    }

    /// What a card says and does, and its chance unless all its deck's cards are as likely.
    pub fn card(self, card: Card<'_>, total_weight: Option<u32>) -> String {
        let Card { label, weight, to, by, back, skip, hold, again, fee } = card;
        let effects = [
            to.map(|to| format!("go to {}", self.target(to))),
            by.map(|by| self.steps(by)),
            back.then(|| "go back to where you threw from".into()),
            wait(skip, hold, false).map(|wait| wait.trim_end_matches('.').to_lowercase()),
            again.then(|| "throw again".into()),
            (fee > 0 && self.rules.stakes().is_some()).then(|| format!("pay {}", tokens(fee))),
        ];
        let effects = joined(effects, ", ").unwrap_or("nothing happens".into());
        let chance = total_weight
            .map(|total| format!(" ({weight}\u{a0}in\u{a0}{total})"))
            .unwrap_or_default();
        match label {
            Some(label) => format!("{label}{chance}: {effects}."),
            None => capitalised(format!("{effects}{chance}.")),
        }
    }

    fn steps(self, by: i32) -> String {
        format!("go {} {}", self.both(by.unsigned_abs()), if by > 0 { "on" } else { "back" })
    }
}

fn wait(skip: u32, hold: bool, until_passed: bool) -> Option<String> {
    let relief = if until_passed { "arrives or passes" } else { "arrives" };
    Some(match (hold, skip) {
        (true, 0) => format!("Stay until another piece {relief}."),
        (true, _) => format!("Stay until another piece {relief}, for at most {}.", turns(skip)),
        (false, 0) => return None,
        (false, _) if until_passed => format!("Miss {}, unless another piece passes.", turns(skip)),
        (false, _) => format!("Miss {}.", turns(skip)),
    })
}

fn meeting_here(collision: Collision) -> &'static str {
    match collision {
        Collision::Swap => "A piece that you meet here goes to where you came from.",
        Collision::Block => "A piece that stands here blocks the square.",
        Collision::Share => "Pieces may share this square.",
        Collision::Capture => "A piece that you meet here goes to the start.",
    }
}

fn joined<const N: usize>(parts: [Option<String>; N], separator: &str) -> Option<String> {
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(separator))
}

/// Takes a sentence of our own, which begins with an ASCII character.
fn capitalised(mut sentence: String) -> String {
    sentence[..1].make_ascii_uppercase();
    sentence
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
        Kind::Other if square.deck.is_some() => "Card",
        Kind::Other => "Square",
    })
}

pub(super) fn headline(game: &Game) -> String {
    let who = game.narrator().who(game.to_move().or(game.winner()).unwrap_or(0));
    match game.status() {
        Status::Won => format!("{who} wins"),
        Status::Draw => "A draw: every piece is held".into(),
        Status::Playing if game.in_roll_off() => format!("{who} throws in the roll-off"),
        Status::Playing if game.deck().is_some() => format!("{who} takes a card"),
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
