//! A rule set as a document that stands alone.

use alloc::{string::String, vec::Vec};

use serde::{Serialize, Serializer};

use crate::{
    board::{Collision, Kind, SquareInfo},
    document::{FORMAT, Value},
    rules::Rules,
};

/// Writes the keys of the rule file. There is no `base`, so the document stands alone.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Value::Table(document(self)).serialize(serializer)
    }
}

pub(super) fn document(rules: &Rules) -> Vec<(String, Value)> {
    let dice = Value::table_of([
        ("count", Some(rules.dice().count().into())),
        ("faces", Some(rules.dice().faces().into())),
    ]);
    let openings = rules.openings().map(|opening| {
        let faces = opening.dice.faces().iter().copied().collect();
        Value::table_of([("dice", Some(faces)), ("to", Some(opening.to.into()))])
    });
    let swaps = rules.collision() == Collision::Swap;
    let stakes = rules.stakes().map(|stakes| {
        Value::table_of([
            ("ante", Some(stakes.ante.into())),
            ("fee", Some(stakes.fee.into())),
            ("displaced", swaps.then(|| stakes.displaced.into())),
            ("mover", swaps.then(|| stakes.mover.into())),
        ])
    });
    Value::entries([
        ("format", Some(FORMAT.into())),
        ("name", Some(rules.name().into())),
        ("start", Some(rules.start().into())),
        ("finish", Some(rules.finish().into())),
        ("radix", Some(rules.radix().into())),
        ("min_players", Some(rules.min_players().into())),
        ("max_players", Some(rules.max_players().into())),
        ("dice", Some(dice)),
        ("overshoot", Some(rules.overshoot().as_str().into())),
        ("collision", Some(rules.collision().as_str().into())),
        ("shared_start", Some(rules.shared_start().into())),
        ("geese", Some(rules.geese().collect())),
        ("openings", Some(openings.collect())),
        ("opening_applies", Some(rules.opening_applies().as_str().into())),
        ("squares", Some(rules.squares().map(entry).collect())),
        ("stakes", stakes),
    ])
}

fn entry(square: SquareInfo<'_>) -> Value {
    let has_own_kind = square.kind != Kind::Other && !square.goose;
    Value::table_of([
        ("at", Some(square.at.into())),
        ("kind", has_own_kind.then(|| square.kind.as_str().into())),
        ("label", square.label.map(Value::from)),
        ("to", square.to.map(Value::from)),
        ("skip", (square.skip > 0).then(|| square.skip.into())),
        ("hold", square.hold.then(|| true.into())),
        ("again", square.again.then(|| true.into())),
        ("fee", square.fee.map(Value::from)),
    ])
}
