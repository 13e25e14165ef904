//! What can be chosen about a picture.

use alloc::{string::String, vec::Vec};

use super::{
    error::{Cause, SvgError},
    palette::Palette,
};
use crate::square::MAX_SQUARE;

pub(super) const MAX_SIZE: u32 = 100_000;

/// How to draw a board, a game or a replay. A bad value is reported when the options are used.
///
/// ```
/// use goose_core::{Rules, SvgOptions};
///
/// let options = SvgOptions::new().size(600).color("board", "navy").legend(false).teach(true);
/// let svg = Rules::octal().to_svg_with(&options)?;
/// assert!(svg.contains(r#"width="600""#));
/// # Ok::<(), goose_core::SvgError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct SvgOptions {
    pub(super) size: Option<u32>,
    pub(super) palette: Palette,
    pub(super) legend: bool,
    pub(super) teach: bool,
    pub(super) heat: Option<Vec<f64>>,
    pub(super) heat_unit: String,
    pub(super) heat_range: Option<(f64, f64)>,
    pub(super) error: Option<SvgError>,
}

impl Default for SvgOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl SvgOptions {
    /// The options of `to_svg`: the usual colours, a legend, and a size that suits the board.
    pub fn new() -> Self {
        Self {
            size: None,
            palette: Palette::default(),
            legend: true,
            teach: false,
            heat: None,
            heat_unit: String::new(),
            heat_range: None,
            error: None,
        }
    }

    /// The picture's width, from 1 to 100,000 pixels. In a narrower page it shrinks to fit.
    pub fn size(self, pixels: u32) -> Self {
        match pixels {
            1..=MAX_SIZE => Self { size: Some(pixels), ..self },
            _ => self.refuse(Cause::Size(pixels)),
        }
    }

    /// Gives one part of the picture an opaque CSS colour, such as `"#2a6f4e"` or `"teal"`.
    ///
    /// The parts are `board` and its `trim`; `paper` and `ink`; the squares, as `tile`, `goose`,
    /// `lucky`, `hazard` and `garden`; `heat`; and the pieces, as `seat0` to `seat7`.
    pub fn color(mut self, part: &str, color: &str) -> Self {
        match self.palette.set(part, color) {
            Ok(()) => self,
            Err(cause) => self.refuse(cause),
        }
    }

    /// Whether the rules are explained under the board.
    pub fn legend(self, legend: bool) -> Self {
        Self { legend, ..self }
    }

    /// Whether to give decimal numbers beside those in another radix.
    pub fn teach(self, teach: bool) -> Self {
        Self { teach, ..self }
    }

    /// Shades the squares by one finite number each, for every square from 0 to the finish.
    /// Those of squares before the start are not shown.
    pub fn heat(self, heat: impl IntoIterator<Item = f64>) -> Self {
        let one_too_many = MAX_SQUARE as usize + 2;
        Self { heat: Some(heat.into_iter().take(one_too_many).collect()), ..self }
    }

    /// What the numbers of [`heat`](Self::heat) measure, written beside their scale.
    pub fn heat_unit(self, unit: &str) -> Self {
        Self { heat_unit: crate::board::clipped(unit), ..self }
    }

    /// The numbers that get the palest and the darkest shade, so that several maps share a scale.
    pub fn heat_range(self, low: f64, high: f64) -> Self {
        match low.is_finite() && high.is_finite() && low < high {
            true => Self { heat_range: Some((low, high)), ..self },
            false => self.refuse(Cause::HeatRange),
        }
    }

    fn refuse(self, cause: Cause) -> Self {
        Self { error: self.error.or(Some(cause.into())), ..self }
    }
}
