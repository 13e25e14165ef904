//! A game as a page that plays it back.
//!
//! Everything is drawn and worded here. The page has a list of markup fragments, and for each throw
//! a frame that says which fragment each layer shows and which pieces hop. Its script only swaps
//! the fragments and moves the pieces.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    compose,
    error::{Cause, SvgError},
    markup::{Escaped, FONTS, put},
    palette::Part,
    picture::{Moment, Picture},
    pieces::Hop,
};
use crate::{
    engine::Event,
    language::{say, word},
    record::RecordedGame,
};

const MAX_THROWS: u64 = 10_000;
/// An ordinary throw has two or three, but a chain of geese can have hundreds.
const MAX_EVENTS: usize = 100_000;
const MAX_BYTES: usize = 32 << 20;

/// Markup, one fragment a line, each kept once. Users' text is escaped, so that none holds a line
/// break or anything that would end a `<script>`.
#[derive(Default)]
struct Fragments {
    lines: String,
    numbers: BTreeMap<String, usize>,
}

impl Fragments {
    fn number(&mut self, fragment: String) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(fragment).or_insert_with_key(|fragment| {
            put!(self.lines, "\n{fragment}");
            next
        })
    }
}

/// `last` is the picture of the game as it stands, which is what shows where scripts may not run.
pub(super) fn page(
    picture: &Picture<'_>,
    record: &RecordedGame,
    last: &str,
) -> Result<String, SvgError> {
    let first = record.begins_after();
    let throws = record.game().throws() - first;
    if throws > MAX_THROWS {
        return Err(Cause::TooManyThrows { throws, max: MAX_THROWS }.into());
    }
    if record.events().nth(MAX_EVENTS).is_some() {
        return Err(Cause::TooManyEvents(MAX_EVENTS).into());
    }
    let (mut fragments, mut frames) = (Fragments::default(), String::new());
    for (throw, game) in (first..).map_while(|throw| Some((throw, record.game_after(throw)?))) {
        let events: Vec<Event> = record.events_of_throw(throw).collect();
        let moment = Moment { game: &game, events: &events };
        put!(
            frames,
            "{}{}",
            if throw == first { "" } else { "," },
            frame(picture, moment, &mut fragments)
        );
        within_limit(fragments.lines.len() + frames.len())?;
    }

    let Picture { rules, layout, palette, pixels, .. } = picture;
    let spots = list((0..=rules.finish()).map(|at| {
        let [x, y] = layout.center(at).unwrap_or_default();
        format!("[{x:.1},{y:.1}]")
    }));
    let [paper, board] = [Part::Paper, Part::Board].map(|part| palette.of(part));
    let button = format!(
        "font:inherit;padding:.25em .7em;border:0;border-radius:6px;cursor:pointer;background:{board};color:{}",
        paper.legible_on(board)
    );
    let language = picture.words.language;
    // The script fills in the throw.
    let count = say!(language, "replay_count", throw = "{throw}", throws).to_string();
    let page = format!(
        include_str!("replay.html"),
        back = Escaped(word!(language, "replay_back")),
        board = board,
        button = button,
        code = Escaped(language.code()),
        count = Escaped(&count),
        fonts = FONTS,
        fragments = fragments.lines,
        frames = frames,
        ink = palette.ink_on(paper),
        next = Escaped(word!(language, "replay_next")),
        paper = paper,
        pause = Escaped(word!(language, "replay_pause")),
        picture = last,
        pixels = pixels,
        play = Escaped(word!(language, "replay_play")),
        players = record.game().players(),
        ready = Escaped(word!(language, "replay_ready")),
        script = include_str!("replay.js"),
        slider = Escaped(word!(language, "replay_slider")),
        spots = spots,
        throws = throws,
        unit = layout.unit,
    );
    within_limit(page.len())?;
    Ok(page)
}

fn within_limit(bytes: usize) -> Result<(), Cause> {
    if bytes > MAX_BYTES { Err(Cause::ReplayTooLarge(MAX_BYTES >> 20)) } else { Ok(()) }
}

/// `[layers, sentences, hops]`, as JSON.
fn frame(picture: &Picture<'_>, moment: Moment<'_>, fragments: &mut Fragments) -> String {
    let narrator =
        moment.game.narrator().language(picture.words.language).teach(picture.words.teach);
    let layers =
        list(compose::layers(picture, moment).into_iter().map(|layer| fragments.number(layer)));
    let sentences =
        list(moment.events.iter().map(|&event| {
            fragments.number(Escaped(&narrator.tell(event).to_string()).to_string())
        }));
    let hops =
        list(moment.events.iter().filter_map(Hop::of).map(|Hop { seat, from, to, walks }| {
            format!("[{seat},{from},{to},{}]", u8::from(walks))
        }));
    format!("[{layers},{sentences},{hops}]")
}

fn list(items: impl Iterator<Item: ToString>) -> String {
    format!("[{}]", items.map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}
