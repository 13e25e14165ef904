//! What the engine says about a lone piece's throws: the source of the simulator's and the solver's
//! tables.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::{
    board::{Board, Collision, OpeningApplies},
    game::{Wait, collision},
    movement::{MoveCause, Route, route},
    roll::Roll,
    square::Square,
    tokens::Tokens,
};

/// Rolls that play alike, since they have one total and one opening, if any.
#[derive(Clone, Copy)]
pub(super) struct RollClass {
    pub roll: Roll,
    pub weight: u64,
}

pub(super) fn roll_classes(board: &Board) -> Vec<RollClass> {
    classes_by(board, |roll| (roll.total(), board.openings.target(roll)))
}

fn classes_by<K: Ord>(board: &Board, key: impl Fn(Roll) -> K) -> Vec<RollClass> {
    let mut classes = BTreeMap::new();
    for (roll, weight) in board.dice.rolls() {
        classes.entry(key(roll)).or_insert(RollClass { roll, weight: 0 }).weight += weight;
    }
    classes.into_values().collect()
}

/// The fewest classes for each square. Openings can make thousands, but only on the start.
pub(super) struct ClassesBySquare {
    start: Square,
    on_start: Vec<RollClass>,
    elsewhere: Vec<RollClass>,
}

impl ClassesBySquare {
    pub fn new(board: &Board) -> Self {
        let elsewhere = classes_by(board, |roll| roll.total());
        Self { start: board.start, on_start: roll_classes(board), elsewhere }
    }

    pub fn on(&self, square: Square) -> &[RollClass] {
        if square == self.start { &self.on_start } else { &self.elsewhere }
    }
}

/// Whether a player's first roll can play otherwise than later ones.
pub(super) fn first_roll_matters(board: &Board) -> bool {
    board.opening_applies == OpeningApplies::FirstRoll && board.openings.iter().next().is_some()
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    route: Route,
    /// Whether the move is void even with no other piece about.
    pub void: bool,
    pub wins: bool,
    pub end: Square,
    pub wait: Wait,
    pub again: bool,
    /// What happens if another piece stands on `end`.
    pub meeting: Collision,
    pub fee: Tokens,
}

impl Move {
    pub fn new(board: &Board, origin: Square, roll: Roll, first_roll: bool) -> Self {
        let route = route(board, origin, roll, first_roll);
        let (effect, end) = (route.landing.effect(board), route.landing.end(board));
        let wins = end == board.finish;
        Self {
            route,
            void: route.landing.void,
            wins,
            end,
            wait: Wait::on(effect),
            again: effect.again && !wins,
            meeting: collision(board, route.landing),
            fee: if wins { 0 } else { board.fee(effect) },
        }
    }

    /// The squares on which the piece lands if the move is made: geese, and both ends of a jump,
    /// but not the finish on the way to a bounce.
    pub fn landings(&self) -> impl Iterator<Item = Square> + use<> {
        let mut legs = self.route.legs;
        let stops = core::iter::from_fn(move || {
            if legs.is_empty() {
                return None;
            }
            let (_, to, _) = legs.advance();
            let mut later = legs;
            let bounces = !later.is_empty() && later.advance().2 == MoveCause::Bounce;
            Some((!bounces).then_some(to))
        });
        stops.flatten().chain((self.end != self.route.landing.square).then_some(self.end))
    }
}
