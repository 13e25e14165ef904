//! All that one throw, with its card, can make of a position.

use alloc::vec::Vec;

use indexmap::IndexMap;

use crate::{
    analysis::{
        Hasher,
        landings::{Landed, Landings},
        roll_classes::{RollClass, classes_by, classes_of},
    },
    board::Board,
    engine::{Input, Ledger, Phase, Position, Thrower, play},
    square::SquareSet,
};

#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub chance: f64,
    pub position: Position,
    /// What has been paid and counted on the way.
    pub ledger: Ledger,
}

pub(in crate::analysis::solve) struct Outcomes<'a> {
    board: &'a Board,
    /// The classes of the rolls of each thrower so far, or for `None` those of the roll-off.
    classes: IndexMap<Option<Thrower>, Vec<RollClass>, Hasher>,
}

impl<'a> Outcomes<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, classes: IndexMap::default() }
    }

    /// Visits the outcomes of a position that is not over. It adds their landings, if there is room
    /// for any, each times its chance and the weight.
    pub(super) fn for_each(
        &mut self,
        position: Position,
        landings: &mut Landings<'_, f64>,
        mut visit: impl FnMut(&Outcome),
    ) {
        let (board, certain) =
            (self.board, Outcome { chance: 1.0, position, ledger: Ledger::default() });
        let thrower = match position.phase {
            Phase::Throw => Some(position.thrower()),
            Phase::RollOff(_) => None,
            _ => return certain.for_each_card(board, landings, &mut visit),
        };
        let classes = self.classes.entry(thrower).or_insert_with(|| match thrower {
            Some(thrower) => classes_of(board, thrower),
            None => classes_by(board.dice, |roll| roll.total()),
        });
        for &RollClass { roll, chance, .. } in &*classes {
            let thrown = certain.after(board, Input::Roll(roll), chance, landings);
            thrown.for_each_card(board, landings, &mut visit);
        }
    }

    /// Visits the outcomes of a position that waits for a throw: where each leads, its chance as a
    /// fraction, and the squares on which it lands.
    pub fn for_each_exactly(
        &mut self,
        position: Position,
        mut visit: impl FnMut(Position, (u64, u64), SquareSet),
    ) {
        let (board, thrower) = (self.board, position.thrower());
        let out_of = position.dice(board).total_weight();
        let after = |(mut position, mut landed): (Position, Landed), input| {
            play(board, &mut position, input, &mut landed);
            (position, landed)
        };
        for class in
            &*self.classes.entry(Some(thrower)).or_insert_with(|| classes_of(board, thrower))
        {
            let thrown = after((position, Landed::default()), Input::Roll(class.roll));
            let Phase::Card(due) = thrown.0.phase else {
                visit(thrown.0, (class.ways, out_of), thrown.1.0);
                continue;
            };
            let deck = board.decks.deck(due.deck);
            let out_of = out_of * u64::from(deck.total_weight());
            for (number, card) in deck.cards.iter().enumerate() {
                let (position, Landed(squares)) = after(thrown, Input::Card(number));
                visit(position, (class.ways * u64::from(card.weight), out_of), squares);
            }
        }
    }
}

impl Outcome {
    #[inline]
    fn after(
        mut self,
        board: &Board,
        input: Input,
        chance: f64,
        landings: &mut Landings<'_, f64>,
    ) -> Self {
        self.chance *= chance;
        let mut landings =
            Landings { by_square: landings.by_square, weight: landings.weight * self.chance };
        play(board, &mut self.position, input, &mut (&mut self.ledger, &mut landings));
        self
    }

    /// Visits what each card makes of this outcome or, if none is due, the outcome itself.
    #[inline]
    fn for_each_card(
        &self,
        board: &Board,
        landings: &mut Landings<'_, f64>,
        visit: &mut impl FnMut(&Self),
    ) {
        let Phase::Card(due) = self.position.phase else { return visit(self) };
        let deck = board.decks.deck(due.deck);
        let total_weight = f64::from(deck.total_weight());
        for (number, card) in deck.cards.iter().enumerate() {
            let chance = f64::from(card.weight) / total_weight;
            visit(&self.after(board, Input::Card(number), chance, landings));
        }
    }
}

/// For outcomes whose landings are not wanted.
pub(super) fn no_landings() -> Landings<'static, f64> {
    Landings { by_square: &mut [], weight: 0.0 }
}
