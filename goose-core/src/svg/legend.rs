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
    board::{Board, Collision, Deck, Kind, OpeningApplies, Overshoot, SquareInfo},
    rules::Rules,
    square::{RadixName, Spot},
    tokens::Stakes,
};

const COLUMNS: usize = 3;
const MARGIN: f64 = 26.0;
const LINE: f64 = 19.0;
/// How many squares or openings one entry names.
const LISTED: usize = 6;
/// How many rules on rolls, or cards.
const LISTED_SENTENCES: usize = 12;

struct Entry {
    art: &'static str,
    ground: Part,
    title: String,
    text: String,
}

/// Draws the legend from `top` down, and returns where the picture ends.
pub(super) fn draw(out: &mut String, picture: &Picture<'_>, top: f64) -> f64 {
    let Picture { palette, words, .. } = picture;
    let entries = entries(*words);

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

fn entries(words: Wording<'_>) -> Vec<Entry> {
    // Without `..`, so that a new key does not compile until the legend tells of it.
    #[rustfmt::skip]
    let Board {
        one_die_from, overshoot, collision, shared_start, chain, opening_applies, stakes: amounts,
        radix, ref decks,
        // These have getters, through which the entries below read them.
        start: _, finish: _, min_players: _, max_players: _, dice: _, openings: _, rolls: _,
        cells: _, needs: _, text: _, derived: _,
    } = *words.rules.board();
    let mut entries = alloc::vec![start(words, one_die_from)];
    entries.extend(openings(words, opening_applies));
    entries.extend(rolls(words));
    entries.extend(squares(words));
    entries.extend(chain.then(chains));
    entries.extend(decks.iter().map(|each| deck(words, each)));
    entries.extend([meeting(words.rules, collision, shared_start), finish(words, overshoot)]);
    entries.extend(amounts.map(stakes).into_iter().chain(numbers(words, radix)));
    entries
}

fn start(words: Wording<'_>, one_die_from: Option<Spot>) -> Entry {
    let rules = words.rules;
    let players = match (rules.min_players(), rules.max_players()) {
        (min, max) if min == max => count(max as i64, "player", "players"),
        (min, max) => format!("{min} to {max} players"),
    };
    let dice = match rules.dice() {
        dice if dice.faces() == 6 => count(dice.count() as i64, "die", "dice"),
        dice => dice.to_string(),
    };
    let mut text = format!("Take turns to throw {dice}, and move that many squares.");
    if let Some(from) = one_die_from.filter(|_| rules.dice().count() > 1) {
        put!(text, " From {} on, throw one die.", words.both(from.into()));
    }
    Entry { art: art!("flag"), ground: Part::Garden, title: format!("For {players}"), text }
}

fn openings(words: Wording<'_>, applies: OpeningApplies) -> Option<Entry> {
    let openings = words.rules.openings().map(|opening| {
        let faces: Vec<_> = opening.dice.faces().iter().map(u32::to_string).collect();
        format!("{} leads to\u{a0}{}", faces.join("+"), words.both(opening.to))
    });
    let listed = listing(openings, ", ")?;
    let when = match applies {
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

fn rolls(words: Wording<'_>) -> Option<Entry> {
    let sentences = words.rules.rolls().map(|rule| words.roll_rule(rule));
    let mut text = listing_up_to(LISTED_SENTENCES, sentences, " ")?;
    if words.rules.rolls().nth(1).is_some() {
        text.insert_str(0, "The first that fits applies. ");
    }
    Some(Entry { art: icons::of_kind(Kind::Dice), ground: Part::Tile, title: "Rolls".into(), text })
}

fn chains() -> Entry {
    let text = "A special square that you are sent to acts too, unless you wait, throw again or have gone back.";
    Entry { art: art!("sign"), ground: Part::Tile, title: "Chains".into(), text: text.into() }
}

fn deck(words: Wording<'_>, deck: Deck<'_>) -> Entry {
    let weights = || deck.cards().map(|card| card.weight);
    let total_weight = (weights().min() != weights().max()).then(|| deck.total_weight());
    let cards = deck.cards().map(|card| words.card(card, total_weight));
    let text = listing_up_to(LISTED_SENTENCES, cards, " ").unwrap_or_default();
    Entry { art: art!("cards"), ground: Part::Tile, title: format!("Cards: {}", deck.name()), text }
}

/// Whether two squares are called and act alike, though they may lead to different places.
fn are_alike(one: &SquareInfo<'_>, other: &SquareInfo<'_>) -> bool {
    let to = other.to.and(one.to).or(other.to);
    tiles::part(one) == tiles::part(other) && *one == SquareInfo { at: one.at, to, ..*other }
}

/// One entry for each set of squares that are called and act alike.
fn squares(words: Wording<'_>) -> impl Iterator<Item = Entry> {
    let rules = words.rules;
    let mut sets: Vec<Vec<SquareInfo<'_>>> = Vec::new();
    let all = (rules.start()..rules.finish()).filter_map(|at| rules.square(at));
    for square in all.filter(|square| tiles::has_icon(square) || square.label.is_some()) {
        match sets.iter_mut().find(|set| are_alike(&set[0], &square)) {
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
        let art = if tiles::has_icon(first) { icons::of_square(first) } else { art!("sign") };
        Entry { art, ground: tiles::part(first), title, text: words.effect(&set) }
    })
}

fn meeting(rules: &Rules, collision: Collision, shared_start: bool) -> Entry {
    let mut text = String::from(match collision {
        Collision::Swap => "Land on another piece, and it goes to where you came from.",
        Collision::Block if rules.squares().any(|square| square.hold) => {
            "A move onto another piece is not made, unless you must stay there."
        }
        Collision::Block => "A move onto another piece is not made.",
        Collision::Share => "Pieces may share a square.",
        Collision::Capture => "Land on another piece, and it goes to the start.",
    });
    if !shared_start {
        text.push_str(" That holds on the start too.");
    }
    Entry { art: art!("pawns"), ground: Part::Tile, title: "Meeting".into(), text }
}

fn finish(words: Wording<'_>, overshoot: Overshoot) -> Entry {
    let text = match overshoot {
        Overshoot::Bounce => "Land here exactly to win. Count any excess backward.",
        Overshoot::Stay => "Land here exactly to win. A step too far is not made.",
        Overshoot::Win => "Reach or pass it to win.",
    };
    let (rules, at) = (words.rules, words.rules.finish());
    let name = rules.square(at).and_then(|garden| garden.label).unwrap_or("Garden");
    let title = format!("{name} · {}", words.both(at));
    Entry { art: art!("flower"), ground: Part::Garden, title, text: text.into() }
}

fn stakes(Stakes { ante, fee, displaced, mover }: Stakes) -> Entry {
    let payments = [
        (ante, "to play"),
        (fee, "on a special square"),
        (displaced, "when displaced"),
        (mover, "to displace"),
    ];
    let due = payments.into_iter().filter(|&(amount, _)| amount > 0);
    let due = listing(due.map(|(amount, why)| format!("{} {why}", tokens(amount))), ", ");
    let text =
        due.map(|due| format!("Pay {due}. ")).unwrap_or_default() + "The winner takes the pool.";
    Entry { art: art!("coins"), ground: Part::Tile, title: "Stakes".into(), text }
}

fn numbers(words: Wording<'_>, radix: u32) -> Option<Entry> {
    let radix = Some(radix).filter(|&radix| radix != 10)?;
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
fn listing(items: impl Iterator<Item = String>, separator: &str) -> Option<String> {
    listing_up_to(LISTED, items, separator)
}

fn listing_up_to(
    most: usize,
    mut items: impl Iterator<Item = String>,
    separator: &str,
) -> Option<String> {
    let mut listed: Vec<String> = items.by_ref().take(most).collect();
    listed.extend(
        Some(items.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")),
    );
    (!listed.is_empty()).then(|| listed.join(separator))
}
