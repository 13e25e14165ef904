//! The squares: their colours, and what is printed on them.

use alloc::{format, string::String, vec::Vec};

use super::{
    icons::{self, OUTLINE},
    layout::START_TAIL,
    markup::{Escaped, Points, Text, ems, place, put, wrap},
    palette::{Color, Part},
    picture::Picture,
    wording::square_name,
};
use crate::{
    board::{Kind, SquareInfo},
    roll::Roll,
    square::Square,
};

/// What a tile can hold, in hundredths of the track's width, at any angle on the spiral.
const ROOM: f64 = 83.0;
const MEDALLION_ROOM: f64 = 70.0;
/// In digits. Only binary numbers are longer.
pub(super) const LONGEST_LINE: usize = 6;
const TWIN: Color = Color::hex(0x1c4f9c);

pub(super) fn part(square: &SquareInfo<'_>) -> Part {
    let sets_back = (square.back || square.to.is_some_and(|to| to < square.at)) && !square.again;
    let may_help = square.to.is_some() || square.again || square.repeat || square.deck.is_some();
    let only_costs = !may_help && square.fee > Some(0);
    let detains = square.hold || square.skip > 0 || !square.needs.is_empty();
    match square.kind {
        Kind::Goose => Part::Goose,
        _ if sets_back || only_costs || detains => Part::Hazard,
        _ if square.is_special() => Part::Lucky,
        _ => Part::Tile,
    }
}

fn ground(picture: &Picture<'_>, at: Square) -> Color {
    let Picture { rules, palette, .. } = picture;
    if let Some(heat) = &picture.heat {
        return heat.color(palette, at);
    }
    match rules.square(at).as_ref().map_or(Part::Tile, part) {
        _ if at == rules.start() => palette.of(Part::Garden),
        _ if at == rules.finish() => palette.of(Part::Lucky),
        Part::Tile if !picture.openings[at as usize].is_empty() => palette.of(Part::Lucky),
        Part::Tile if at % 2 == 0 => palette.of(Part::Tile).mix(palette.of(Part::Trim), 0.2),
        part => palette.of(part),
    }
}

fn squares<'a>(picture: &Picture<'a>) -> impl Iterator<Item = SquareInfo<'a>> + use<'a> {
    let rules = picture.rules;
    (rules.start()..=rules.finish()).filter_map(|at| rules.square(at))
}

pub(super) fn grounds(out: &mut String, picture: &Picture<'_>) {
    let (line, width) = (picture.palette.of(Part::Board), 0.022 * picture.layout.unit);
    put!(out, "\n<g stroke=\"{line}\" stroke-width=\"{width:.1}\">");
    for SquareInfo { at, .. } in squares(picture) {
        let outline = Points(picture.layout.outline(at).unwrap_or_default());
        // The garden is too large to show its heat fairly, so its medallion does that.
        let is_garden = at == picture.rules.finish();
        let fill = if is_garden { picture.palette.of(Part::Garden) } else { ground(picture, at) };
        put!(out, "\n<polygon data-square=\"{at}\" points=\"{outline}\" fill=\"{fill}\">");
        put!(out, "<title>{}</title></polygon>", Escaped(&tooltip(picture, at)));
    }
    out.push_str("</g>\n");
}

fn tooltip(picture: &Picture<'_>, at: Square) -> String {
    let mut text = picture.words.both(at);
    if let Some(square) =
        picture.rules.square(at).filter(|square| has_icon(square) || square.label.is_some())
    {
        put!(text, ": {}. {}", square_name(&square), picture.words.effect(&[square]));
    }
    if let Some(heat) = &picture.heat {
        put!(text, " [{}]", heat.value(at));
    }
    text
}

pub(super) fn has_icon(square: &SquareInfo<'_>) -> bool {
    square.goose || square.is_special() || square.collision.is_some()
}

pub(super) fn faces(out: &mut String, picture: &Picture<'_>) {
    let Picture { rules, layout, .. } = picture;
    // The pointer passes through, to the tooltip of the ground.
    out.push_str("\n<g pointer-events=\"none\">");
    let scale = layout.unit / 100.0;
    let ink = picture.palette.ink_on(ground(picture, rules.start()));
    place(out, layout.project(layout.spiral.point(START_TAIL - 0.05, 0.0)), scale, |out| {
        Text::new(27.0, ink).bold().centered().draw(out, [0.0, -10.0], "Start");
        put!(
            out,
            r#"<path d="M-18 17h38m-9-8 9 8-9 8" fill="none" stroke="{ink}" stroke-width="3.5"/>"#
        );
    });
    for square in squares(picture) {
        out.push('\n');
        let rows = rows(picture, &square, &picture.openings[square.at as usize]);
        place(out, layout.spot(square.at), scale, |out| face(out, picture, square.at, &rows));
    }
    out.push_str("</g>");
}

/// One line of what is printed on a square.
enum Row<'a> {
    Number {
        large: bool,
    },
    /// Half of a number too long to be legible on one line.
    Digits(String),
    Twin(String),
    Goose,
    Icon(&'static str),
    Label(&'a str),
    Opening(Roll),
    MoreOpenings(usize),
    Jump(Square),
    Back,
}

impl Row<'_> {
    fn height(&self) -> f64 {
        match self {
            Self::Number { large: true } => 38.0,
            Self::Number { large: false } => 20.0,
            Self::Digits(_) => 28.0,
            Self::Twin(_) => 24.0,
            Self::Goose | Self::Icon(_) => 62.0,
            Self::Label(_) | Self::MoreOpenings(_) => 15.0,
            Self::Opening(roll) => 3.0 + (70.0 / icons::roll_width(*roll)).min(33.0),
            Self::Jump(_) | Self::Back => 18.0,
        }
    }
}

fn rows<'a>(picture: &Picture<'_>, square: &SquareInfo<'a>, openings: &[Roll]) -> Vec<Row<'a>> {
    let icon = has_icon(square);
    let large = !icon && openings.is_empty() && square.label.is_none();
    let mut rows = match picture.words.numeral(square.at) {
        numeral if large && numeral.len() > LONGEST_LINE => {
            let (high, low) = numeral.split_at(numeral.len() - 4);
            alloc::vec![Row::Digits(high.into()), Row::Digits(low.into())]
        }
        _ => alloc::vec![Row::Number { large }],
    };
    rows.extend(picture.words.twin(square.at).filter(|_| large).map(Row::Twin));
    rows.extend(icon.then(|| {
        if square.kind == Kind::Goose { Row::Goose } else { Row::Icon(icons::of_square(square)) }
    }));
    if let Some(label) = square.label {
        let lines = wrap(label, 6.2);
        if lines.len() <= if icon { 1 } else { 3 } {
            rows.extend(lines.into_iter().map(Row::Label));
        } else {
            rows.push(Row::Label(label));
        }
    }
    let shown = if openings.len() == 2 && rows.len() == 1 { 2 } else { 1 };
    rows.extend(openings.iter().copied().take(shown).map(Row::Opening));
    rows.extend((openings.len() > shown).then(|| Row::MoreOpenings(openings.len() - shown)));
    rows.extend(square.to.map(Row::Jump));
    rows.extend(square.back.then_some(Row::Back));
    rows
}

/// Stacks the rows. When they are too tall the icon gives way first, and then all shrink.
fn face(out: &mut String, picture: &Picture<'_>, at: Square, rows: &[Row<'_>]) {
    let mut heights: Vec<f64> = rows.iter().map(Row::height).collect();
    let excess = (heights.iter().sum::<f64>() - ROOM).max(0.0);
    if let Some(icon) = rows.iter().position(|row| matches!(row, Row::Goose | Row::Icon(_))) {
        heights[icon] = (heights[icon] - excess).max(30.0);
    }
    let total: f64 = heights.iter().sum();
    let ground = ground(picture, at);
    let (ink, twin_ink) = (picture.palette.ink_on(ground), TWIN.legible_on(ground));
    if at == picture.rules.finish() {
        let ring = picture.palette.of(Part::Board);
        put!(out, r#"<circle r="41" fill="{ground}" stroke="{ring}" stroke-width="2.5"/>"#);
        put!(out, r#"<circle r="36.5" fill="none" stroke="{ink}" "#);
        put!(out, r#"stroke-width="1.6" stroke-dasharray=".1 4.5"/>"#);
    }
    let room = if at == picture.rules.finish() { MEDALLION_ROOM } else { ROOM };
    let mut top = -total / 2.0;
    place(out, [0.0, 0.0], (room / total).min(room / ROOM), |out| {
        for (row, height) in rows.iter().zip(heights) {
            let middle = [0.0, top + height / 2.0];
            top += height;
            match row {
                Row::Number { large: true } => {
                    Text::new(42.0, ink).bold().centered().draw_shrunk(
                        out,
                        middle,
                        76.0,
                        &picture.words.numeral(at),
                    );
                }
                Row::Number { large: false } => {
                    small_number(out, picture, at, middle[1]);
                }
                Row::Digits(digits) => {
                    Text::new(32.0, ink).bold().ending().draw(out, [32.0, middle[1]], digits);
                }
                Row::Twin(twin) => Text::new(23.0, twin_ink).centered().draw(out, middle, twin),
                Row::Goose => {
                    let heading = picture.layout.heading(at);
                    icons::draw_facing(out, middle, height, heading, icons::of_kind(Kind::Goose));
                }
                Row::Icon(art) => icons::draw(out, middle, height, art),
                Row::Label(label) => {
                    Text::new(14.5, ink).italic().centered().draw_cut(out, middle, 72.0, label);
                }
                Row::Opening(roll) => {
                    icons::draw_roll(out, middle, height - 3.0, picture.rules.dice(), *roll);
                }
                Row::MoreOpenings(more) => {
                    Text::new(14.0, ink).centered().draw(out, middle, &format!("+{more} more"));
                }
                Row::Jump(to) => jump(out, middle[1], &picture.words.numeral(*to), *to > at),
                Row::Back => jump(out, middle[1], "back", false),
            }
        }
    });
}

/// On a plate, which keeps it legible where a path or a piece would be behind it.
pub(super) fn small_number(out: &mut String, picture: &Picture<'_>, at: Square, y: f64) {
    let ground = ground(picture, at);
    let (ink, twin_ink) = (picture.palette.ink_on(ground), TWIN.legible_on(ground));
    let (numeral, twin) = (picture.words.numeral(at), picture.words.twin(at));
    let (own, twins) = (24.0 * ems(&numeral), twin.as_deref().map_or(0.0, |twin| 17.0 * ems(twin)));
    place(out, [0.0, y], (66.0 / (own + twins)).min(1.0), |out| {
        let width = own + twins + 4.0;
        put!(out, r#"<rect x="{:.1}" y="-11" width="{width:.1}" "#, -width / 2.0);
        put!(out, r#"height="22" rx="9" fill="{ground}"/>"#);
        Text::new(24.0, ink).bold().centered().draw(out, [-twins / 2.0, 0.0], &numeral);
        if let Some(twin) = twin {
            Text::new(17.0, twin_ink).centered().draw(out, [own / 2.0, 0.0], &twin);
        }
    });
}

/// A tag with an arrow and the square to which it leads.
fn jump(out: &mut String, y: f64, target: &str, forward: bool) {
    let width = 27.0 + 17.0 * ems(target);
    let (left, color) =
        (-width / 2.0, if forward { Color::hex(0x1d6340) } else { Color::hex(0x8f2318) });
    let arrow =
        if forward { "0h11m-4-4 4 4-4 4" } else { "0m1 4h7a3.5 3.5 0 0 0 0-7h-7m3-3-3 3 3 3" };
    place(out, [0.0, y], (66.0 / width).min(1.0), |out| {
        put!(out, r#"<rect x="{left:.1}" y="-9" width="{width:.1}" height="18" "#);
        put!(out, r#"rx="9" fill="{color}" stroke="{OUTLINE}" stroke-width=".8"/>"#);
        put!(
            out,
            r##"<path d="M{:.1} {arrow}" fill="none" stroke="#fff" stroke-width="1.8"/>"##,
            left + 6.0
        );
        Text::new(17.0, Color::WHITE).bold().centered().draw(out, [7.5, 0.0], target);
    });
}
