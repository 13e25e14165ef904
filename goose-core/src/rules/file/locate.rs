//! Finding the line of a rule file that a refusal is about, for an editor to mark.

use alloc::{format, string::ToString, vec::Vec};

use toml::{Spanned, de::DeValue};

use crate::{
    document::text::utf8,
    rules::error::{Item, RulesError},
    square::Square,
    word::same_word,
};

type Node<'a> = &'a Spanned<DeValue<'a>>;

/// The line, from 1. There is none if the fault lies in what the file inherits or leaves out.
pub fn line_of_refusal(file: &[u8], error: &RulesError) -> Option<usize> {
    // What is past the reader's limits must not be parsed here either.
    if super::toml::parse_bytes(file).is_err() {
        return error.line();
    }
    let text = utf8(file).ok()?;
    let table = toml::de::DeTable::parse(text).ok()?;
    let root = &Spanned::new(table.span(), DeValue::Table(table.into_inner()));

    let keys = error.key().into_iter().flat_map(|key| key.split('.'));
    let start = match error.item() {
        Some(item) => entry(root, item, error.key())?,
        None => root,
    };
    let place = keys.fold(start, |node, key| child(node, key).unwrap_or(node));
    let found = unknown(place, &error.to_string()).unwrap_or(place);
    let before = text.get(..found.span().start).filter(|_| !core::ptr::eq(found, root))?;
    Some(before.matches('\n').count() + 1)
}

fn entry<'a>(root: Node<'a>, item: &Item, key: Option<&str>) -> Option<Node<'a>> {
    let list = |key| child(root, key).map(items).unwrap_or_default();
    match item {
        &Item::Square(square) => {
            // The last, since one that is listed twice is at fault the second time.
            let goose = list("geese").iter().rfind(|goose| is(goose, square));
            let is_it = |entry: &Node<'a>| child(entry, "at").is_some_and(|at| is(at, square));
            let special = list("squares").iter().rfind(is_it);
            if key == Some("geese") { goose.or(special) } else { special.or(goose) }
        }
        Item::RollRule(number) => list("rolls").get(number.0),
        Item::Deck(name, card) => {
            let decks = child(root, "decks")?;
            let deck = decks.get_ref().get(&**name).unwrap_or(decks);
            card.and_then(|card| items(deck).get(card.0)).or(Some(deck))
        }
    }
}

/// The value of the key that the message calls unknown, as near to `node` as there is one.
fn unknown<'a>(node: Node<'a>, message: &str) -> Option<Node<'a>> {
    let mut tables = Vec::from([node]);
    tables.extend(items(node));
    let mut entries = tables.into_iter().filter_map(|table| table.get_ref().as_table()).flatten();
    let is_unknown = |key: &str| message.contains(&format!("unknown key {key:?}"));
    entries.find(|(key, _)| is_unknown(key.get_ref())).map(|(_, value)| value)
}

fn child<'a>(node: Node<'a>, key: &str) -> Option<Node<'a>> {
    let mut entries = node.get_ref().as_table()?.iter();
    entries.find(|(typed, _)| same_word(typed.get_ref(), key)).map(|(_, value)| value)
}

fn items(node: Node<'_>) -> &[Spanned<DeValue<'_>>] {
    node.get_ref().as_array().map_or(&[], |items| items)
}

fn is(node: Node<'_>, square: Square) -> bool {
    let number = node.get_ref().as_integer();
    number
        .is_some_and(|number| Square::from_str_radix(number.as_str(), number.radix()) == Ok(square))
}
