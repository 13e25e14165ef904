//! Arguments, which come as JSON.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::errors::{Thrown, range_error, type_error};

pub fn argument<T: DeserializeOwned>(json: &str, name: &str) -> Thrown<T> {
    convert(parse(json, name)?, name)
}

fn parse(json: &str, name: &str) -> Thrown<Value> {
    serde_json::from_str(json).map_err(|error| type_error(&format!("{name}: {error}")))
}

/// From a `Value`, since an error would otherwise point into JSON that the user never saw.
pub fn convert<T: DeserializeOwned>(value: Value, name: &str) -> Thrown<T> {
    T::deserialize(value).map_err(|error| {
        let message = error.to_string().replace("expected usize", "expected u32");
        let plain = |message: String, (ours, theirs)| message.replace(ours, theirs);
        type_error(&format!("{name}: {}", PLAIN_TYPES.into_iter().fold(message, plain)))
    })
}

const PLAIN_TYPES: [(&str, &str); 4] = [
    ("expected u32", "expected a whole number from 0 to 4294967295"),
    ("expected u64", "expected a whole number from 0"),
    ("expected f64", "expected a number"),
    ("a sequence", "an array"),
];

/// An object of options, from which each is taken once. `null` counts as absent.
pub struct Options(Map<String, Value>);

impl Options {
    /// Hands the options to `read`, and refuses any that it leaves.
    pub fn read<T>(json: &str, read: impl FnOnce(&mut Self) -> Thrown<T>) -> Thrown<T> {
        let Value::Object(given) = parse(json, "the options")? else {
            return Err(type_error("the options must be an object"));
        };
        let mut options = Self(given);
        let result = read(&mut options)?;
        let Some(unknown) = options.0.keys().next() else { return Ok(result) };
        Err(type_error(&format!("there is no option {unknown:?}")))
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Thrown<Option<T>> {
        convert(self.0.remove(name).unwrap_or_default(), name)
    }

    /// Calls a builder's method with an option, if that is given.
    pub fn set<B, T: DeserializeOwned>(
        &mut self,
        builder: B,
        name: &'static str,
        method: impl FnOnce(B, T) -> B,
    ) -> Thrown<B> {
        Ok(match self.take(name)? {
            Some(value) => method(builder, value),
            None => builder,
        })
    }

    /// A BigInt comes as text. Without a seed, there is a fresh one.
    pub fn seed(&mut self) -> Thrown<u64> {
        let seed = match self.take("seed")? {
            None => Some(fresh_seed()),
            Some(Value::String(digits)) => digits.parse().ok(),
            Some(number) => number.as_u64().filter(|&seed| seed < 1 << f64::MANTISSA_DIGITS),
        };
        seed.ok_or_else(|| {
            range_error("a seed is a whole number below 2^53, or a BigInt below 2^64")
        })
    }
}

#[wasm_bindgen::prelude::wasm_bindgen(raw_module = "../ts/fresh-seed.js")]
extern "C" {
    #[wasm_bindgen(js_name = freshSeed)]
    pub fn fresh_seed() -> u64;
}
