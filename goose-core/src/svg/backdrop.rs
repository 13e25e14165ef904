//! What surrounds the squares: the frame, the walls of the spiral, and the garden.

use alloc::string::String;

use super::{
    icons::{self, art},
    layout::{START_TAIL, WIDTH},
    markup::{Points, Text, place, put},
    palette::Part,
    picture::Picture,
    spiral::{INNER, OUTER, Spiral},
    tiles,
};

pub(super) fn frame(out: &mut String, picture: &Picture<'_>) {
    let (height, layout) = (picture.layout.height(), &picture.layout);
    let [board, trim] = [Part::Board, Part::Trim].map(|part| picture.palette.of(part));
    put!(out, r#"<rect width="{WIDTH}" height="{height}" rx="18" fill="{board}"/>"#);
    for (inset, stroke) in [(10.0, 3), (16.0, 1)] {
        let (wide, tall, radius) = (WIDTH - 2.0 * inset, height - 2.0 * inset, 20.0 - inset);
        put!(
            out,
            r#"<rect x="{inset}" y="{inset}" width="{wide}" height="{tall}" rx="{radius}" fill="none" stroke="{trim}" stroke-width="{stroke}"/>"#
        );
    }
    let scale = layout.spiral.radius * layout.unit / 290.0;
    let (near, right, bottom) = (26.0, WIDTH - 26.0, height - 26.0);
    let start_reaches_corner = layout.spiral.radius + START_TAIL < 3.4;
    let corners = [
        (near, near, 1.0, 1.0),
        (right, near, -1.0, 1.0),
        (right, bottom, -1.0, -1.0),
        (near, bottom, 1.0, -1.0),
    ];
    for (index, (x, y, across, down)) in corners.into_iter().enumerate() {
        let scale = match index {
            3 if layout.spiral.radius < 3.0 => continue,
            3 if start_reaches_corner => scale * 0.72,
            _ => scale,
        };
        put!(
            out,
            r#"<g transform="translate({x} {y}) scale({:.3} {:.3})" fill="{trim}" stroke="{trim}">"#,
            across * scale,
            down * scale
        );
        for mirror in ["", r#" transform="matrix(0 1 1 0 0 0)""#] {
            put!(out, "<g{mirror}>");
            out.extend(art!("sprig").lines());
            out.push_str("</g>");
        }
        out.push_str("</g>");
    }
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
    let scene = 2.0 * radius * layout.unit;
    icons::draw(out, layout.project([x, y]), scene, art!("pond"));
    icons::draw(out, layout.project([x, y - 0.14 * radius]), 0.68 * scene, art!("goose"));

    let width = spiral.straight - 0.45 * radius;
    let middle = [x - heading * (0.86 * radius + width / 2.0), y - heading * 0.3];
    let scale = (width / 300.0).min((2.0 * radius - 1.0) / 170.0) * layout.unit;
    let ground = tiles::ground(picture, picture.rules.finish());
    let ink = picture.palette.of(Part::Board).legible_on(ground);
    place(out, layout.project(middle), scale, |out| {
        Text::new(30.0, ink).italic().centered().draw(out, [0.0, -50.0], "The Game of the");
        Text::new(84.0, ink).bold().centered().draw(out, [0.0, 4.0], "Goose");
        if let Some(name) = picture.words.edition() {
            Text::new(26.0, ink).italic().centered().draw_cut(out, [0.0, 56.0], 250.0, name);
        }
    });
}
