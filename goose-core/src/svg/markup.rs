//! Writing SVG: shapes, and text that stays text and fits its place.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Display, Formatter, Write};

use super::palette::Color;

pub(super) type Point = [f64; 2];

/// Appends to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use core::fmt::Write;
        let _ = write!($out, $($format)*);
    }};
}
pub(super) use put;

/// Text on one line, safe in an element or a quoted attribute of XML and HTML.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\t' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => f.write_char(' '),
            // XML has no way to write most of these.
            '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                f.write_char(char::REPLACEMENT_CHARACTER)
            }
            _ => f.write_char(c),
        })
    }
}

/// The value of a `points` attribute.
pub(super) struct Points<'a>(pub &'a [Point]);

impl Display for Points<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|[x, y]| write!(f, "{x:.1},{y:.1} "))
    }
}

/// Draws `content` with its origin at `at`, magnified by `scale`.
pub(super) fn place(
    out: &mut String,
    [x, y]: Point,
    scale: f64,
    content: impl FnOnce(&mut String),
) {
    put!(out, r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.3})">"#);
    content(out);
    out.push_str("</g>");
}

/// A way to set a line of text.
#[derive(Clone, Copy)]
pub(super) struct Text {
    size: f64,
    fill: Color,
    anchor: &'static str,
    style: &'static str,
}

impl Text {
    pub fn new(size: f64, fill: Color) -> Self {
        Self { size, fill, anchor: "", style: "" }
    }

    pub fn centered(self) -> Self {
        Self { anchor: r#" text-anchor="middle""#, ..self }
    }

    pub fn ending(self) -> Self {
        Self { anchor: r#" text-anchor="end""#, ..self }
    }

    pub fn bold(self) -> Self {
        Self { style: r#" font-weight="bold""#, ..self }
    }

    pub fn italic(self) -> Self {
        Self { style: r#" font-style="italic""#, ..self }
    }

    /// `y` is the middle of a digit. Renderers disagree on `dominant-baseline`.
    pub fn draw(self, out: &mut String, [x, y]: Point, text: &str) {
        let Self { size, fill, anchor, style } = self;
        let (y, text) = (y + 0.34 * size, Escaped(text));
        put!(out, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" "#);
        put!(out, r#"fill="{fill}"{anchor}{style}>{text}</text>"#);
    }

    /// Shrinks the text as far as it takes to fit `width`.
    pub fn draw_shrunk(self, out: &mut String, at: Point, width: f64, text: &str) {
        Self { size: self.size.min(width / ems(text)), ..self }.draw(out, at, text);
    }

    /// Shrinks the text a little, and cuts off what still does not fit `width`.
    pub fn draw_cut(self, out: &mut String, at: Point, width: f64, text: &str) {
        self.draw_shrunk(out, at, width, &cut(text, width / (0.75 * self.size)));
    }
}

/// About how wide text is, in font sizes. The reader's fonts are unknown, so this errs high.
pub(super) fn ems(text: &str) -> f64 {
    text.chars().map(char_ems).sum()
}

fn char_ems(c: char) -> f64 {
    match c {
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' => 0.0,
        ' ' | '\u{a0}' | '.' | ',' | ':' | ';' | '\'' | 'i' | 'j' | 'l' => 0.3,
        'f' | 'r' | 't' | 'I' | '(' | ')' | '-' => 0.39,
        'm' | 'w' | '&' | '%' => 0.86,
        'M' | 'W' | '@' | '\0'..='\u{1f}' => 1.02,
        '\u{1f000}'.. => 1.3,
        '\u{900}'..='\u{1dff}' | '\u{2000}'.. => 1.02,
        _ if c.is_uppercase() => 0.78,
        '\u{370}'.. => 0.64,
        _ => 0.55,
    }
}

/// Splits off as many characters as fit in `room` ems, and at least one.
fn split_to_fit(text: &str, room: f64) -> (&str, &str) {
    let mut used = 0.0;
    let overflow = text.char_indices().find(|&(index, c)| {
        used += char_ems(c);
        index > 0 && used > room
    });
    text.split_at(overflow.map_or(text.len(), |(index, _)| index))
}

pub(super) fn cut(text: &str, room: f64) -> String {
    if ems(text) <= room {
        return text.into();
    }
    [split_to_fit(text, room - 1.0).0.trim_end(), "…"].concat()
}

/// Breaks text into lines of `room` ems, at spaces where there are any.
pub(super) fn wrap(text: &str, room: f64) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let (fitting, after) = split_to_fit(rest, room);
        let ends_word = after.is_empty() || after.starts_with(' ');
        let end = fitting.rfind(' ').filter(|_| !ends_word).unwrap_or(fitting.len());
        lines.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    lines
}
