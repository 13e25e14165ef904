//! The small pictures, each in a box from -50 to 50, and dice.

use alloc::string::{String, ToString};

use super::{
    markup::{Point, Text, place, put},
    palette::Color,
};
use crate::{
    board::{Kind, SquareInfo},
    dice::Dice,
    roll::Roll,
};

/// The art keeps its own colours, so its outline does too.
pub(super) const OUTLINE: Color = Color::hex(0x33261c);

macro_rules! art {
    ($name:literal) => {
        include_str!(concat!("art/", $name, ".xml"))
    };
}
pub(super) use art;

pub(super) fn of_kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Goose => art!("goose"),
        Kind::Bridge => art!("bridge"),
        Kind::Inn => art!("inn"),
        Kind::Well => art!("well"),
        Kind::Maze => art!("maze"),
        Kind::Prison => art!("prison"),
        Kind::Death => art!("death"),
        Kind::Dice => art!("dice"),
        Kind::Ladder => art!("ladder"),
        Kind::Snake => art!("snake"),
        Kind::Other => art!("star"),
    }
}

/// The picture of a square that has a rule of its own: that of its kind, or else of what it does.
pub(super) fn of_square(square: &SquareInfo<'_>) -> &'static str {
    match square.kind {
        Kind::Other if square.deck.is_some() => art!("cards"),
        Kind::Other if !square.needs.is_empty() => art!("lock"),
        Kind::Other if !square.is_special() => art!("pawns"),
        kind => of_kind(kind),
    }
}

pub(super) fn draw(out: &mut String, at: Point, size: f64, art: &str) {
    draw_facing(out, at, size, 1.0, art);
}

/// Art faces right. A negative `heading` turns it round.
pub(super) fn draw_facing(out: &mut String, [x, y]: Point, size: f64, heading: f64, art: &str) {
    let (scale, across) = (size / 100.0, (size / 100.0).copysign(heading));
    // A line that suits a tile would be heavy on the garden's goose.
    let line = (200.0 / size).clamp(1.4, 2.6);
    put!(out, r#"<g transform="translate({x:.1} {y:.1}) scale({across:.3} {scale:.3})" "#);
    put!(out, r#"fill="none" stroke="{OUTLINE}" stroke-width="{line:.1}">"#);
    out.extend(art.lines());
    out.push_str("</g>");
}

/// How wide a row of dice is, in dice.
pub(super) fn roll_width(roll: Roll) -> f64 {
    1.12 * roll.faces().len() as f64 - 0.12
}

/// A row of dice, each `size` wide, around `at`.
pub(super) fn draw_roll(out: &mut String, at: Point, size: f64, dice: Dice, roll: Roll) {
    place(out, at, size / 100.0, |out| {
        for (index, &face) in roll.faces().iter().enumerate() {
            let x = 112 * index as i32 - 56 * (roll.faces().len() as i32 - 1);
            put!(out, r#"<rect x="{}" y="-47" width="94" height="94" rx="18" "#, x - 47);
            put!(out, r##"fill="#fff" stroke="{OUTLINE}" stroke-width="6"/>"##);
            if dice.faces() <= 6 {
                pips(out, x, face);
            } else {
                Text::new(70.0, OUTLINE).bold().centered().draw(
                    out,
                    [x.into(), 0.0],
                    &face.to_string(),
                );
            }
        }
    });
}

fn pips(out: &mut String, x: i32, face: u32) {
    let opposite_pairs = [(23, -23), (23, 23), (23, 0)].into_iter().take(face as usize / 2);
    let middle = (face % 2 == 1).then_some((0, 0));
    out.push_str("<path d=\"");
    for (dx, dy) in opposite_pairs.flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)]).chain(middle) {
        put!(out, "M{} {dy}h.1", x + dx);
    }
    put!(out, r#"" stroke="{OUTLINE}" stroke-width="19"/>"#);
}
