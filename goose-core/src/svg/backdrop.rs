//! What surrounds the squares: the frame, the walls of the spiral, and the garden.

use alloc::string::String;

use super::{
    icons::{self, art},
    layout::{START_TAIL, WIDTH},
    markup::{Point, Points, Text, place, put},
    palette::{Color, Part},
    picture::Picture,
    spiral::{INNER, OUTER, Spiral},
};

pub(super) fn frame(out: &mut String, picture: &Picture<'_>) {
    let (height, layout) = (picture.layout.height(), &picture.layout);
    let [board, trim] = [Part::Board, Part::Trim].map(|part| picture.palette.of(part));
    put!(out, r#"<rect width="{WIDTH}" height="{height}" rx="18" fill="{board}"/>"#);
    for (inset, stroke) in [(10.0, 3), (16.0, 1)] {
        let (wide, tall, radius) = (WIDTH - 2.0 * inset, height - 2.0 * inset, 20.0 - inset);
        put!(out, r#"<rect x="{inset}" y="{inset}" width="{wide}" height="{tall}" "#);
        put!(out, r#"rx="{radius}" fill="none" stroke="{trim}" stroke-width="{stroke}"/>"#);
    }
    let scale = layout.spiral.radius * layout.unit / 300.0;
    let (near, right, bottom) = (26.0, WIDTH - 26.0, height - 26.0);
    sprays(out, trim, [near, near], [scale, scale]);
    sprays(out, trim, [right, near], [-scale, scale]);
    sprays(out, trim, [right, bottom], [-scale, -scale]);
    // The start reaches into the last corner, the further the smaller the board.
    let start = layout.project(layout.spiral.point(START_TAIL - OUTER, 0.0));
    let fitting = ((start[0] - near) / 180.0).min(scale);
    if fitting > scale / 2.0 {
        sprays(out, trim, [near, bottom], [fitting, -fitting]);
    }
}

/// A sprig along each of a corner's two edges.
fn sprays(out: &mut String, color: Color, [x, y]: Point, [across, down]: Point) {
    put!(out, r#"<g transform="translate({x} {y}) scale({across:.3} {down:.3})" "#);
    put!(out, r#"fill="{color}" stroke="{color}">"#);
    for mirror in ["", r#" transform="matrix(0 1 1 0 0 0)""#] {
        put!(out, "<g{mirror}>");
        out.extend(art!("sprig").lines());
        out.push_str("</g>");
    }
    out.push_str("</g>");
}

/// One line, from the start's round end to the garden's gate.
pub(super) fn walls(out: &mut String, picture: &Picture<'_>) {
    let (layout, spiral) = (&picture.layout, &picture.layout.spiral);
    let start = layout.outline(picture.rules.start()).unwrap_or_default();
    let mut wall = layout.edge(START_TAIL, 0.0, INNER);
    wall.reverse();
    let tail = wall[wall.len() - 1];
    wall.extend(start.iter().skip_while(|&&point| point != tail).skip(1));
    wall.extend(layout.edge(START_TAIL, spiral.length(), OUTER));
    wall.extend(layout.outline(picture.rules.finish()).unwrap_or_default());
    for (part, width) in [(Part::Board, 0.105), (Part::Trim, 0.04)] {
        let (color, width) = (picture.palette.of(part), width * layout.unit);
        put!(
            out,
            "\n<polyline points=\"{}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"{width:.1}\"/>",
            Points(&wall)
        );
    }
}

/// The pond fills the garden's wide end, and the title stands across from the gate.
pub(super) fn garden(out: &mut String, picture: &Picture<'_>) {
    let (layout, spiral) = (&picture.layout, &picture.layout.spiral);
    let (wide_end, heading) = (spiral.halves - 2, Spiral::heading(spiral.halves));
    let radius = spiral.radius_of(wide_end) + INNER;
    let [x, y] = spiral.pivot(wide_end);
    hedge(out, picture);
    let scene = [
        (art!("pond"), [0.0, 0.0], 1.8, 1.0),
        (art!("goose"), [-0.02, -0.04], 1.34, 1.0),
        (art!("gosling"), [0.51, 0.54], 0.3, -1.0),
        (art!("gosling"), [0.81, 0.56], 0.26, -1.0),
    ];
    for (art, [ahead, down], size, facing) in scene {
        let at = layout.project([x - heading * (0.1 + ahead) * radius, y + down * radius]);
        icons::draw_facing(out, at, size * radius * layout.unit, -heading * facing, art);
    }

    let narrow_radius = radius - 0.5;
    let width = spiral.straight - 0.95 * radius + 0.55 * narrow_radius;
    let middle = [x - heading * (0.95 * radius + width / 2.0), y - heading * 0.31];
    let scale = (width / 300.0).min(narrow_radius / 88.0) * layout.unit;
    let ink = picture.palette.of(Part::Board).legible_on(picture.palette.of(Part::Garden));
    place(out, layout.project(middle), scale, |out| {
        Text::new(30.0, ink).italic().centered().draw(out, [0.0, -46.0], "The Game of the");
        Text::new(84.0, ink).bold().centered().draw(out, [0.0, 4.0], "Goose");
        if let Some(name) = picture.words.edition() {
            Text::new(26.0, ink).italic().centered().draw_cut(out, [0.0, 52.0], 220.0, name);
        }
    });
}

/// Bushes in flower along the garden's wall: lines dashed into dots.
fn hedge(out: &mut String, picture: &Picture<'_>) {
    let (layout, spiral) = (&picture.layout, &picture.layout.spiral);
    let green = picture.palette.of(Part::Garden).mix(Color::hex(0x2f7044), 0.55);
    let rows = [
        (0.09, green, 0.18, 0.14),
        (0.105, Color::hex(0xfff6f0), 0.075, 0.37),
        (0.105, Color::hex(0xe8663c), 0.032, 0.37),
    ];
    let past_gate = spiral.beginning(spiral.halves - 2) + 1.15;
    for (inset, color, size, spacing) in rows {
        let line = layout.edge(past_gate, spiral.length() - 0.1, INNER - inset);
        let (size, spacing) = (size * layout.unit, spacing * layout.unit);
        put!(out, r#"<polyline points="{}" fill="none" stroke="{color}" "#, Points(&line));
        put!(out, r#"stroke-width="{size:.1}" stroke-dasharray=".1 {spacing:.1}"/>"#);
    }
}
