//! The rules, told under the board.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    icons::{self, art},
    layout::WIDTH,
    markup::{Text, put, wrap},
    palette::Part,
    picture::Picture,
    tiles,
    wording::{Wording, count, square_name, tokens},
};
use crate::{
    board::{Collision, Kind, OpeningApplies, Overshoot, SquareInfo},
    rules::Rules,
    square::RadixName,
};

const COLUMNS: usize = 3;
const MARGIN: f64 = 26.0;
const LINE: f64 = 19.0;
/// How many squares or openings one entry names.
const LISTED: usize = 6;

struct Entry {
    art: &'static str,
    ground: Part,
    title: String,
    text: String,
}

/// Draws the legend from `top` down, and returns where the picture ends.
pub(super) fn draw(out: &mut String, picture: &Picture<'_>, top: f64) -> f64 {
    let Picture { palette, words, .. } = picture;
    let mut entries = alloc::vec![start(picture.rules)];
    entries.extend(openings(*words));
    entries.extend(squares(*words));
    entries.extend([meeting(picture.rules), finish(*words)]);
    entries.extend(stakes(picture.rules).into_iter().chain(numbers(*words)));

    let column = (WIDTH - 2.0 * MARGIN) / COLUMNS as f64;
    let (ink, room) = (palette.ink_on(palette.of(Part::Paper)), column - 64.0);
    let mut top = top + 20.0;
    for row in entries.chunks(COLUMNS) {
        let mut bottom = top + 50.0;
        for (index, entry) in row.iter().enumerate() {
            let (left, ground) = (MARGIN + index as f64 * column, palette.of(entry.ground));
            put!(
                out,
                "\n<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"50\" height=\"50\" rx=\"9\" fill=\"{ground}\" stroke=\"{}\"/>",
                palette.of(Part::Board)
            );
            icons::draw(out, [left + 25.0, top + 25.0], 42.0, entry.art);
            let titles = wrap(&entry.title, room / 17.5)
                .into_iter()
                .map(|line| (line, Text::new(17.5, ink).bold()));
            let lines =
                wrap(&entry.text, room / 15.5).into_iter().map(|line| (line, Text::new(16.0, ink)));
            let mut y = top;
            for (line, style) in titles.chain(lines) {
                style.draw(out, [left + 60.0, y + 7.0], line);
                y += LINE;
            }
            bottom = bottom.max(y - 4.0);
        }
        top = bottom + 14.0;
    }
    top + 8.0
}

fn start(rules: &Rules) -> Entry {
    let players = match (rules.min_players(), rules.max_players()) {
        (min, max) if min == max => count(max as i64, "player", "players"),
        (min, max) => format!("{min} to {max} players"),
    };
    let dice = match rules.dice() {
        dice if dice.faces() == 6 => count(dice.count() as i64, "die", "dice"),
        dice => dice.to_string(),
    };
    let text = format!("Take turns to throw {dice}, and move that many squares.");
    Entry { art: art!("flag"), ground: Part::Garden, title: format!("For {players}"), text }
}

fn openings(words: Wording<'_>) -> Option<Entry> {
    let openings = words.rules.openings().map(|opening| {
        let faces: Vec<_> = opening.dice.faces().iter().map(u32::to_string).collect();
        format!("{} leads to\u{a0}{}", faces.join("+"), words.both(opening.to))
    });
    let listed = listing(openings, ", ")?;
    let when = match words.rules.opening_applies() {
        OpeningApplies::FromStart => "From the start",
        OpeningApplies::FirstRoll => "On your first throw",
    };
    let text = format!("{when}, {listed}.");
    Some(Entry {
        art: icons::of_kind(Kind::Dice),
        ground: Part::Lucky,
        title: "Openings".into(),
        text,
    })
}

/// One entry for each set of squares that are called and act alike.
fn squares(words: Wording<'_>) -> impl Iterator<Item = Entry> {
    let rules = words.rules;
    let likeness = |square: &SquareInfo<'_>| {
        let looks = (square.kind, tiles::part(square), square.to.is_some());
        (looks, square.goose, square.skip, square.hold, square.again, square.fee)
    };
    let mut sets: Vec<Vec<SquareInfo<'_>>> = Vec::new();
    let all = (rules.start()..rules.finish()).filter_map(|at| rules.square(at));
    for square in all.filter(|square| square.goose || square.is_special() || square.label.is_some())
    {
        match sets
            .iter_mut()
            .find(|set| set[0].label == square.label && likeness(&set[0]) == likeness(&square))
        {
            Some(set) => set.push(square),
            None => sets.push(alloc::vec![square]),
        }
    }
    sets.sort_by_key(|set| set[0].kind != Kind::Goose);
    sets.into_iter().map(move |set| {
        let (first, mut title) = (&set[0], String::from(square_name(&set[0])));
        if set.len() <= 3 || first.kind == Kind::Other {
            let numbers = listing(set.iter().map(|square| words.both(square.at)), ", ");
            put!(title, "\u{a0}·\u{a0}{}", numbers.unwrap_or_default());
        }
        let art = if first.goose || first.is_special() {
            icons::of_kind(first.kind)
        } else {
            art!("sign")
        };
        Entry { art, ground: tiles::part(first), title, text: words.effect(&set) }
    })
}

fn meeting(rules: &Rules) -> Entry {
    let text = match rules.collision() {
        Collision::Swap => "Land on another piece, and it goes to where you came from.",
        Collision::Block if rules.squares().any(|square| square.hold) => {
            "A move onto another piece is not made, unless you must stay there."
        }
        Collision::Block => "A move onto another piece is not made.",
        Collision::Share => "Pieces may share a square.",
    };
    Entry { art: art!("pawns"), ground: Part::Tile, title: "Meeting".into(), text: text.into() }
}

fn finish(words: Wording<'_>) -> Entry {
    let text = match words.rules.overshoot() {
        Overshoot::Bounce => "Land here exactly to win. Count any excess backward.",
        Overshoot::Stay => "Land here exactly to win. A step too far is not made.",
        Overshoot::Win => "Reach or pass it to win.",
    };
    let title = format!("Garden · {}", words.both(words.rules.finish()));
    Entry { art: art!("flower"), ground: Part::Garden, title, text: text.into() }
}

fn stakes(rules: &Rules) -> Option<Entry> {
    let stakes = rules.stakes()?;
    let payments = [
        (stakes.ante, "to play"),
        (stakes.fee, "on a special square"),
        (stakes.displaced, "when displaced"),
        (stakes.mover, "to displace"),
    ];
    let due = payments.into_iter().filter(|&(amount, _)| amount > 0);
    let due = listing(due.map(|(amount, why)| format!("{} {why}", tokens(amount))), ", ");
    let text =
        due.map(|due| format!("Pay {due}. ")).unwrap_or_default() + "The winner takes the pool.";
    Some(Entry { art: art!("coins"), ground: Part::Tile, title: "Stakes".into(), text })
}

fn numbers(words: Wording<'_>) -> Option<Entry> {
    let radix = Some(words.rules.radix()).filter(|&radix| radix != 10)?;
    let mut text =
        format!("After {} comes 10, which is {radix} in decimal.", words.numeral(radix - 1));
    if words.numeral(words.rules.finish()).len() > tiles::LONGEST_LINE {
        text.push_str(" Long numbers take two lines.");
    }
    if words.teach {
        text.push_str(" Decimal numbers are in brackets.");
    }
    let title = format!("Numbered in {}", RadixName(radix));
    Some(Entry { art: art!("abacus"), ground: Part::Tile, title, text })
}

/// The first few items and how many more there are, or `None` if there are none.
fn listing(mut items: impl Iterator<Item = String>, separator: &str) -> Option<String> {
    let mut listed: Vec<String> = items.by_ref().take(LISTED).collect();
    listed.extend(
        Some(items.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")),
    );
    (!listed.is_empty()).then(|| listed.join(separator))
}
