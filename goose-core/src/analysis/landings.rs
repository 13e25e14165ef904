//! Counting where pieces land.

use core::ops::AddAssign;

use crate::{
    engine::{Event, Leg, Sink, Walk},
    seat::Seat,
    square::Spot,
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
    fn walk(&mut self, _: Seat, mut walk: Walk) {
        if self.by_square.is_empty() {
            return;
        }
        while let Some(leg) = walk.next() {
            if !walk.is_bouncing() {
                self.add(leg.to);
            }
        }
    }

    #[inline]
    fn place(&mut self, _: Seat, leg: Leg) {
        self.add(leg.to);
    }
}
