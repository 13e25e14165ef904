//! Putting a picture together: the board, then what is played on it, then the legend.

use alloc::{format, string::String, vec::Vec};

use super::{
    backdrop,
    error::SvgError,
    heat::{self, Heat},
    layout::{Layout, WIDTH},
    legend,
    markup::{Escaped, put},
    options::SvgOptions,
    palette::{Palette, Part},
    pieces, roster, tiles,
    wording::Wording,
};
use crate::{engine::Event, game::Game, roll::Roll, rules::Rules};

pub(super) const FONTS: &str =
    "Palatino,'Palatino Linotype','Book Antiqua','Liberation Serif','Times New Roman',serif";

/// A board with options that have passed their checks.
pub(super) struct Picture<'a> {
    pub rules: &'a Rules,
    pub layout: Layout,
    pub palette: Palette,
    pub words: Wording<'a>,
    pub heat: Option<Heat<'a>>,
    /// The rolls that lead to each square from the start.
    pub openings: Vec<Vec<Roll>>,
    pub pixels: u32,
    legend: bool,
}

/// A game, and the events that have just led to it if they are known.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub game: &'a Game,
    pub events: &'a [Event],
}

impl<'a> Picture<'a> {
    pub fn plain(rules: &'a Rules) -> Self {
        Self::styled(rules, &SvgOptions::new())
    }

    pub fn new(rules: &'a Rules, options: &'a SvgOptions) -> Result<Self, SvgError> {
        if let Some(error) = &options.error {
            return Err(error.clone());
        }
        let heat =
            options.heat.as_deref().map(|values| Heat::new(rules, values, options)).transpose()?;
        Ok(Self { heat, ..Self::styled(rules, options) })
    }

    fn styled(rules: &'a Rules, options: &SvgOptions) -> Self {
        let layout = rules.layout();
        let mut openings = alloc::vec![Vec::new(); rules.finish() as usize + 1];
        rules.openings().for_each(|opening| openings[opening.to as usize].push(opening.dice));
        let for_legible_tiles = (64.0 * WIDTH / layout.unit) as u32;
        Self {
            rules,
            layout,
            palette: options.palette,
            words: Wording { rules, teach: options.teach && rules.radix() != 10 },
            heat: None,
            openings,
            pixels: options.size.unwrap_or(for_legible_tiles.max(760)),
            legend: options.legend,
        }
    }

    pub fn draw(&self, moment: Option<Moment<'_>>) -> String {
        let mut body = String::new();
        backdrop::frame(&mut body, self);
        tiles::grounds(&mut body, self);
        backdrop::garden(&mut body, self);
        backdrop::walls(&mut body, self);
        let mut layers = moment.into_iter().flat_map(|moment| self.layers(moment));
        let add = |body: &mut String, layer| put!(body, "\n<g data-layer=\"\">{layer}</g>");
        layers.next().into_iter().for_each(|path| add(&mut body, path));
        tiles::faces(&mut body, self);
        layers.for_each(|layer| add(&mut body, layer));

        let mut height =
            self.layout.height() + moment.map_or(0.0, |moment| roster::height(moment.game));
        if let Some(heat) = &self.heat {
            heat.draw_scale(&mut body, &self.palette, height);
            height += heat::SCALE_HEIGHT;
        }
        if self.legend {
            height = legend::draw(&mut body, self, height);
        }
        self.document(&body, libm::ceil(height), moment)
    }

    /// All that changes in the course of a game, bottom first: the path, which lies under the
    /// numbers, the dice, the rest of the roster, the ring round the thrower, and each seat's piece.
    pub fn layers(&self, moment: Moment<'_>) -> Vec<String> {
        let mut layers = alloc::vec![pieces::path(self, moment.events)];
        layers.extend(roster::layers(self, moment));
        layers.extend(pieces::layers(self, moment.game));
        layers
    }

    fn document(&self, body: &str, height: f64, moment: Option<Moment<'_>>) -> String {
        let (title, mut description) = (self.words.title(), self.words.board());
        if let Some(Moment { game, .. }) = moment {
            put!(description, " {}", self.words.game(game));
        }
        let (title, description) = (Escaped(&title), Escaped(&description));
        let (pixels, paper) = (self.pixels, self.palette.of(Part::Paper));
        let (tall, edge) =
            (libm::ceil(f64::from(pixels) * height / WIDTH), self.palette.of(Part::Board));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{tall}" viewBox="0 0 {WIDTH} {height}" role="img" style="max-width:100%;height:auto" font-family="{FONTS}" stroke-linejoin="round" stroke-linecap="round">
<title>{title}</title>
<desc>{description}</desc>
<rect x="1.5" y="1.5" width="{}" height="{}" rx="17" fill="{paper}" stroke="{edge}" stroke-width="3"/>
{body}
</svg>
"#,
            WIDTH - 3.0,
            height - 3.0,
        )
    }
}
