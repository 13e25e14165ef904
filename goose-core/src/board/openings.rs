//! The rolls that lead straight from the start to a square.

use crate::{
    roll::{PackedRoll, Roll},
    square::Square,
};

/// A roll that leads straight from the start to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Opening {
    /// The faces, highest first. They may fall in any order.
    pub dice: Roll,
    /// Where they lead.
    pub to: Square,
}

#[cfg(feature = "alloc")]
type Table = alloc::vec::Vec<(PackedRoll, u8)>;
#[cfg(not(feature = "alloc"))]
type Table = arrayvec::ArrayVec<(PackedRoll, u8), 64>;

/// Sorted, highest roll first, so that the order in which they were listed does not matter.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Openings(Table);

pub(crate) enum OpeningRefusal {
    Twice,
    #[cfg(not(feature = "alloc"))]
    NoRoom(usize),
}

impl Openings {
    fn search(&self, roll: Roll) -> (PackedRoll, Result<usize, usize>) {
        let key = roll.sorted().pack();
        (key, self.0.binary_search_by(|(listed, _)| key.cmp(listed)))
    }

    pub fn insert(&mut self, roll: Roll, to: u8) -> Result<(), OpeningRefusal> {
        let (key, Err(place)) = self.search(roll) else {
            return Err(OpeningRefusal::Twice);
        };
        #[cfg(not(feature = "alloc"))]
        if self.0.is_full() {
            return Err(OpeningRefusal::NoRoom(self.0.capacity()));
        }
        self.0.insert(place, (key, to));
        Ok(())
    }

    pub fn target(&self, roll: Roll) -> Option<Square> {
        self.search(roll).1.ok().map(|place| self.0[place].1.into())
    }

    pub fn iter(&self) -> impl Iterator<Item = Opening> + Clone {
        self.0.iter().map(|&(dice, to)| Opening { dice: Roll::unpack(dice), to: to.into() })
    }
}
