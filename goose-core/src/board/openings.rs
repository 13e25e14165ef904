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
pub(crate) struct Openings {
    table: Table,
    /// A bit for the total of each, which spares most rolls the search.
    totals: u128,
}

pub(crate) enum OpeningRefusal {
    Twice,
    #[cfg(not(feature = "alloc"))]
    NoRoom(usize),
}

impl Openings {
    #[inline(never)]
    fn search(&self, roll: Roll) -> (PackedRoll, Result<usize, usize>) {
        let key = roll.sorted().pack();
        (key, self.table.binary_search_by(|(listed, _)| key.cmp(listed)))
    }

    pub fn insert(&mut self, roll: Roll, to: u8) -> Result<(), OpeningRefusal> {
        let (key, Err(place)) = self.search(roll) else {
            return Err(OpeningRefusal::Twice);
        };
        #[cfg(not(feature = "alloc"))]
        if self.table.is_full() {
            return Err(OpeningRefusal::NoRoom(self.table.capacity()));
        }
        self.table.insert(place, (key, to));
        self.totals |= 1 << roll.total();
        Ok(())
    }

    #[inline]
    pub fn target(&self, roll: Roll) -> Option<Square> {
        if self.totals >> roll.total() & 1 == 0 {
            return None;
        }
        self.search(roll).1.ok().map(|place| self.table[place].1.into())
    }

    pub fn iter(&self) -> impl Iterator<Item = Opening> + Clone {
        self.table.iter().map(|&(dice, to)| Opening { dice: Roll::unpack(dice), to: to.into() })
    }
}
