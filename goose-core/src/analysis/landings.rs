//! Counting where pieces land.

use core::ops::AddAssign;

use crate::{
    engine::{Event, Leg, Sink, Walk},
    seat::Seat,
    square::{Spot, SquareSet},
};

/// Adds `weight` for each square on which the mover lands: geese and both ends of a jump, but not
/// the finish on the way to a bounce. With no `by_square`, it counts nothing.
pub(super) struct Landings<'a, T> {
    pub by_square: &'a mut [T],
    pub weight: T,
}

impl<T: AddAssign + Copy> Landings<'_, T> {
    #[inline]
    fn add(&mut self, square: Spot) {
        if let Some(count) = self.by_square.get_mut(square.index()) {
            *count += self.weight;
        }
    }
}

impl<T: AddAssign + Copy> Sink for Landings<'_, T> {
    #[inline]
    fn tell(&mut self, _: Event) {}

    #[inline]
    fn walk(&mut self, _: Seat, walk: Walk) {
        if !self.by_square.is_empty() {
            for_each_landing(walk, |square| self.add(square));
        }
    }

    #[inline]
    fn place(&mut self, _: Seat, leg: Leg) {
        self.add(leg.to);
    }
}

/// The squares that [`Landings`] would count.
#[derive(Clone, Copy, Default)]
pub(super) struct Landed(pub SquareSet);

impl Sink for Landed {
    fn tell(&mut self, _: Event) {}

    fn walk(&mut self, _: Seat, walk: Walk) {
        for_each_landing(walk, |square| _ = self.0.insert(square));
    }

    fn place(&mut self, _: Seat, leg: Leg) {
        self.0.insert(leg.to);
    }
}

#[inline]
fn for_each_landing(mut walk: Walk, mut visit: impl FnMut(Spot)) {
    while let Some(leg) = walk.next() {
        if !walk.is_bouncing() {
            visit(leg.to);
        }
    }
}
