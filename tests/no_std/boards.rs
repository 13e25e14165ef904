//! Boards for both the tests and the measurements.

use goose_core::{Card, Collision, Entry, Pattern, RollRule, Rules};

pub fn every_mechanism() -> Rules {
    let double = RollRule::new().on(&[Pattern::DOUBLE]);
    let cards = [Card::new().by(2).weight(3), Card::new().back(true), Card::new().skip(1).fee(2)];
    Rules::builder(40)
        .collision(Collision::Capture)
        .chain(true)
        .one_die_from(34)
        .stakes(true)
        .geese([9, 18])
        .openings(&[(&[6, 3], 26)])
        .rolls(&[double.nth_throw(3).back(true), double.again(true)])
        .decks(&[("luck", &cards)])
        .square(Entry::at(5).by(3))
        .square(Entry::at(8).deck("luck"))
        .square(Entry::at(11).repeat(true))
        .square(Entry::at(14).back(true))
        .square(Entry::at(16).hold(true).until_passed(true).collision(Collision::Share))
        .square(Entry::at(22).skip(2).needs(&[Pattern::total(7), Pattern::faces(&[6, 5])]))
        .build()
        .unwrap()
}
