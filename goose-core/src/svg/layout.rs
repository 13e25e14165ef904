//! Where each square lies in the picture.

use alloc::vec::Vec;
use core::f64::consts::PI;

use super::{
    markup::Point,
    spiral::{INNER, OUTER, Spiral},
};
use crate::{rules::Rules, square::Square};

pub(super) const WIDTH: f64 = 1000.0;
const MARGIN: f64 = 36.0;

/// Where the squares lie on the spiral, for drawing your own art on it or finding what was clicked.
///
/// Points are `[x, y]` in the coordinates of [`Rules::to_svg`], whatever its options: from the top
/// left, with y downward. The shape may change between releases.
///
/// ```
/// let layout = goose_core::Rules::classic().layout();
/// let [x, y] = layout.center(19).unwrap();
/// assert!(x < layout.width() && y < layout.height());
/// assert!(layout.outline(19).unwrap().len() >= 4);
/// assert_eq!(layout.center(64), None);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub(super) spiral: Spiral,
    /// The track's width.
    pub(super) unit: f64,
    start: Square,
    places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq)]
struct Place {
    /// Of its centre, along the spiral.
    distance: f64,
    outline: Vec<Point>,
}

impl Rules {
    /// Where [`to_svg`](Self::to_svg) puts each square.
    pub fn layout(&self) -> Layout {
        let tiles = self.finish() - self.start() - 1;
        let spiral = Spiral::holding(tiles);
        let unit = (WIDTH - 2.0 * MARGIN) / spiral.extent()[0];
        let mut layout = Layout { spiral, unit, start: self.start(), places: Vec::new() };

        // On a very short board, the start takes up what the tiles leave of the first turn.
        let end = spiral.length();
        let border = |tile: u32| end - f64::from(tiles - tile) * spiral.tile;
        layout.add(-0.55, start_outline(&spiral, border(0)));
        for tile in 0..tiles {
            let (from, to) = (border(tile), border(tile + 1));
            layout.add((from + to) / 2.0, spiral.stretch(from, to));
        }
        layout.add(end + 0.55, spiral.edge(spiral.beginning(spiral.halves - 2), end, INNER));
        layout
    }
}

/// How far before 0 the start's round end has its centre.
pub(super) const START_TAIL: f64 = -1.25;

fn start_outline(spiral: &Spiral, end: f64) -> Vec<Point> {
    let [x, y] = spiral.point(START_TAIL, 0.0);
    let mut outline = spiral.stretch(START_TAIL, end);
    outline.extend((1..16).map(|step| {
        let (sin, cos) = libm::sincos(PI * f64::from(step) / 16.0);
        [x - OUTER * sin, y - OUTER * cos]
    }));
    outline
}

impl Layout {
    /// The board's width, which is also the picture's.
    pub fn width(&self) -> f64 {
        WIDTH
    }

    /// The board's height. The picture goes on below it, with the players and the legend.
    pub fn height(&self) -> f64 {
        libm::ceil(self.spiral.extent()[1] * self.unit + 2.0 * MARGIN)
    }

    /// Where a piece stands on a square: its middle, or for the finish just inside the garden's
    /// gate. `None` if the board has no such square.
    pub fn center(&self, square: Square) -> Option<[f64; 2]> {
        self.place(square).map(|_| self.spot(square))
    }

    /// A square's corners in order, the first not repeated. Neighbours share their edges. The
    /// polygon need not be convex. `None` if the board has no such square.
    pub fn outline(&self, square: Square) -> Option<&[[f64; 2]]> {
        self.place(square).map(|place| &place.outline[..])
    }

    fn place(&self, square: Square) -> Option<&Place> {
        self.places.get(square.checked_sub(self.start)? as usize)
    }

    fn add(&mut self, distance: f64, outline: Vec<Point>) {
        let outline = outline.into_iter().map(|point| self.project(point)).collect();
        self.places.push(Place { distance, outline });
    }

    /// How far along the spiral the centre of a square of this board is.
    pub(super) fn distance(&self, square: Square) -> f64 {
        self.places[(square - self.start) as usize].distance
    }

    /// The centre of a square of this board.
    pub(super) fn spot(&self, square: Square) -> Point {
        self.project(self.spiral.point(self.distance(square), 0.0))
    }

    /// Positive where the track runs to the right, and negative where it runs to the left.
    pub(super) fn heading(&self, square: Square) -> f64 {
        let [behind, ahead] =
            [-0.1, 0.1].map(|step| self.spiral.point(self.distance(square) + step, 0.0));
        ahead[0] - behind[0]
    }

    /// From the spiral's coordinates to the picture's.
    pub(super) fn project(&self, [x, y]: Point) -> Point {
        let [left, top] = self.spiral.top_left();
        [MARGIN + (x - left) * self.unit, MARGIN + (y - top) * self.unit]
    }

    pub(super) fn edge(&self, from: f64, to: f64, offset: f64) -> Vec<Point> {
        self.spiral.edge(from, to, offset).into_iter().map(|point| self.project(point)).collect()
    }
}
