//! Tables of whole numbers that survive JavaScript, which rounds those above 2^53.
//!
//! A table with such a number begins with `digits`: all its numbers again, as text. The first
//! release passes over that key, so the format stays the same.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use serde::{
    Deserializer, Serializer,
    de::{self, MapAccess, Visitor},
    ser::SerializeMap,
};

const DIGITS: &str = "digits";
const LARGEST_SAFE: u128 = (1 << 53) - 1;

pub(super) fn write<S: Serializer, const N: usize>(
    serializer: S,
    keys: [&str; N],
    numbers: [i128; N],
) -> Result<S::Ok, S::Error> {
    let needs_digits = numbers.iter().any(|number| number.unsigned_abs() > LARGEST_SAFE);
    let mut table = serializer.serialize_map(Some(N + usize::from(needs_digits)))?;
    if needs_digits {
        table.serialize_entry(DIGITS, &numbers.map(|number| number.to_string())[..])?;
    }
    keys.iter().zip(numbers).try_for_each(|(key, number)| table.serialize_entry(key, &number))?;
    table.end()
}

pub(super) fn read<'de, D: Deserializer<'de>, const N: usize>(
    deserializer: D,
    keys: [&'static str; N],
) -> Result<[i128; N], D::Error> {
    deserializer.deserialize_map(Keys(keys))
}

struct Keys<const N: usize>([&'static str; N]);

impl<'de, const N: usize> Visitor<'de> for Keys<N> {
    type Value = [i128; N];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a table with {}", self.0.join(", "))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<[i128; N], A::Error> {
        let (mut digits, mut found) = (None, [None; N]);
        while let Some(key) = table.next_key::<String>()? {
            match self.0.iter().position(|&known| known == key) {
                None if key == DIGITS && digits.is_none() => {
                    digits = Some(parse(table.next_value()?)?);
                }
                // What has been rounded may be written as 1e21.
                Some(at) if found[at].is_none() && digits.is_some() => {
                    found[at] = Some(table.next_value::<f64>()? as i128);
                }
                Some(at) if found[at].is_none() => found[at] = Some(table.next_value()?),
                _ => {
                    return Err(de::Error::custom(format!(
                        "the key {key:?} is unknown or given twice"
                    )));
                }
            }
        }
        let mut numbers = digits.unwrap_or(found.map(Option::unwrap_or_default));
        for ((key, found), number) in self.0.into_iter().zip(found).zip(&mut numbers) {
            let found = found.ok_or_else(|| de::Error::missing_field(key))?;
            if found.abs_diff(*number) > number.unsigned_abs() >> 50 {
                return Err(de::Error::custom(format!(
                    "{key} is {found}, but its digits are {number}"
                )));
            }
        }
        Ok(numbers)
    }
}

fn parse<E: de::Error, const N: usize>(texts: Vec<String>) -> Result<[i128; N], E> {
    let numbers = texts.iter().map(|text| text.parse().ok()).collect::<Option<Vec<i128>>>();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| E::custom(format!("{DIGITS} must list {N} whole numbers as text")))
}
