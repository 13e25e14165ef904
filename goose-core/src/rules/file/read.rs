//! From a document's keys to the builder's methods.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer};

use crate::{
    board::Kind,
    document::{Budget, Fields, Mismatch, Value, check_format},
    rules::{
        Entry, Rules, RulesBuilder, editions,
        error::{Cause, RulesError},
    },
    square::Square,
};

/// `base` stands first, so that changes to given rules can do without it.
const KEYS: [&str; 17] = [
    "base",
    "format",
    "name",
    "start",
    "finish",
    "radix",
    "min_players",
    "max_players",
    "dice",
    "overshoot",
    "collision",
    "shared_start",
    "geese",
    "openings",
    "opening_applies",
    "squares",
    "stakes",
];
const ENTRY_KEYS: [&str; 9] =
    ["at", "to", "skip", "hold", "again", "fee", "kind", "label", "clear"];

/// Reads the keys of the rule file from a self-describing format, such as JSON or YAML.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(&Budget::new().value().deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Rules {
    /// Reads rules as [`Deserialize`] does, but keeps the error's key and square.
    ///
    /// # Errors
    ///
    /// The document is unreadable, or does not describe valid rules.
    ///
    /// ```
    /// let error = goose_core::Rules::from_document(serde_json::json!({ "finish": 300 })).unwrap_err();
    /// assert_eq!(error.key(), Some("finish"));
    /// ```
    pub fn from_document<'de>(document: impl Deserializer<'de>) -> Result<Self, RulesError> {
        read(&tree(document)?)
    }

    /// These rules with the changes in a document, which merges as if they were its `base`.
    ///
    /// Where the format has a null, it takes away the stakes, the geese, the openings or a key of
    /// an entry.
    ///
    /// # Errors
    ///
    /// The document is unreadable or has a `base` of its own, or the merged rules are not valid.
    ///
    /// ```
    /// use goose_core::{Collision, Rules};
    ///
    /// let rules = Rules::classic().replace(serde_json::json!({ "collision": "block" }))?;
    /// assert_eq!(rules.collision(), Collision::Block);
    /// # Ok::<(), goose_core::RulesError>(())
    /// ```
    pub fn replace<'de>(&self, changes: impl Deserializer<'de>) -> Result<Self, RulesError> {
        merge(self.amend(), top_level(&tree(changes)?, &KEYS[1..])?)
    }
}

fn tree<'de>(document: impl Deserializer<'de>) -> Result<Value, Cause> {
    Budget::new()
        .value()
        .deserialize(document)
        .map_err(|error| Cause::Unreadable(error.to_string()))
}

impl From<Mismatch> for RulesError {
    fn from(Mismatch { key, message }: Mismatch) -> Self {
        if key.is_empty() { Cause::Unreadable(message) } else { Cause::Mismatch { key, message } }
            .into()
    }
}

pub(crate) fn read(document: &Value) -> Result<Rules, RulesError> {
    let fields = top_level(document, &KEYS)?;
    let builder = match (fields.get("base", Value::text)?, fields.get("finish", Value::integer)?) {
        (Some(base), _) => editions::by_name(base).map_err(|cause| cause.at_key("base"))?.amend(),
        (None, Some(finish)) => Rules::builder(finish),
        (None, None) => {
            Err(Mismatch::new("is missing; give it, or an edition as base").under("finish"))?
        }
    };
    merge(builder, fields)
}

fn top_level<'a>(document: &'a Value, keys: &[&str]) -> Result<Fields<'a>, Mismatch> {
    let fields = document.table()?;
    fields.get("format", check_format)?;
    fields.only(keys)
}

/// Calls the method of each key's name on a builder, if the key is there.
macro_rules! set {
    ($builder:ident, $fields:expr, $($key:ident: $read:expr),* $(,)?) => {
        $(if let Some(value) = $fields.get(stringify!($key), $read)? {
            $builder = $builder.$key(value);
        })*
    };
}

fn merge(mut rules: RulesBuilder, fields: Fields<'_>) -> Result<Rules, RulesError> {
    set!(
        rules,
        fields,
        name: Value::text,
        start: Value::integer,
        finish: Value::integer,
        radix: Value::integer,
        min_players: Value::integer,
        max_players: Value::integer,
        overshoot: Value::word,
        collision: Value::word,
        shared_start: Value::flag,
        opening_applies: Value::word,
        geese: Value::integers::<Square>,
    );
    if fields.is_null("geese") {
        rules = rules.geese([]);
    }
    if fields.is_null("openings") {
        rules = rules.openings(&[]);
    }
    let inherited = rules.board.dice;
    let dice = fields.get("dice", |dice| {
        let dice = dice.table()?.only(&["count", "faces"])?;
        Ok((dice.get("count", Value::integer)?, dice.get("faces", Value::integer)?))
    })?;
    if let Some((count, faces)) = dice {
        rules = rules.dice(count.unwrap_or(inherited.count()), faces.unwrap_or(inherited.faces()));
    }
    if let Some(openings) = fields.get("openings", openings)? {
        let openings: Vec<_> = openings.iter().map(|(faces, to)| (faces.as_slice(), *to)).collect();
        rules = rules.openings(&openings);
    }
    for listed in fields.get("squares", Value::list)?.unwrap_or_default() {
        let located = listed.table().and_then(|keys| match keys.get("at", Value::integer)? {
            Some(at) => Ok((at, keys)),
            None => keys
                .only(&ENTRY_KEYS)
                .and(Err(Mismatch::new("an entry has no at, the number of its square"))),
        });
        let (at, keys) = located.map_err(|mismatch| mismatch.under("squares"))?;
        rules = rules
            .square(entry(at, keys).map_err(|mismatch| RulesError::from(mismatch).at_square(at))?);
    }
    match fields.raw("stakes") {
        None => rules,
        Some(Value::Null) => rules.stakes(false),
        Some(amounts) => stakes(rules, amounts).map_err(|mismatch| mismatch.under("stakes"))?,
    }
    .build()
}

fn openings(list: &Value) -> Result<Vec<(Vec<u32>, Square)>, Mismatch> {
    let opening = |opening: &Value| {
        let keys = opening.table()?.only(&["dice", "to"])?;
        Ok((keys.require("dice", Value::integers)?, keys.require("to", Value::integer)?))
    };
    list.list()?.iter().map(opening).collect()
}

fn entry(at: Square, keys: Fields<'_>) -> Result<Entry, Mismatch> {
    let keys = keys.only(&ENTRY_KEYS)?;
    let mut entry = Entry {
        to: keys.is_null("to").then_some(None),
        skip: keys.is_null("skip").then_some(0),
        hold: keys.is_null("hold").then_some(false),
        again: keys.is_null("again").then_some(false),
        fee: keys.is_null("fee").then_some(None),
        kind: keys.is_null("kind").then_some(Kind::Other),
        label: keys.is_null("label").then(String::new),
        ..Entry::at(at)
    };
    set!(
        entry,
        keys,
        to: Value::integer,
        skip: Value::integer,
        hold: Value::flag,
        again: Value::flag,
        fee: Value::integer,
        kind: Value::word,
        label: Value::text,
    );
    Ok(if keys.get("clear", Value::flag)? == Some(true) { entry.clear() } else { entry })
}

fn stakes(rules: RulesBuilder, amounts: &Value) -> Result<RulesBuilder, Mismatch> {
    let amounts = amounts.table()?.only(&["ante", "fee", "displaced", "mover"])?;
    let mut rules = rules.stakes(true);
    set!(rules, amounts, ante: Value::integer, fee: Value::integer, displaced: Value::integer, mover: Value::integer);
    Ok(rules)
}
