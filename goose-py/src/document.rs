//! Python's dicts and lists as a serde document.
//!
//! Values are fetched only as the core's reader asks for them, so its limits on depth and size also
//! stop an endless iterable or a list that contains itself.

use std::cell::Cell;

use pyo3::{
    prelude::*,
    types::{PyFloat, PyIterator, PyMapping, PyString},
};
use serde::de::{
    self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor, value::Error as Refusal,
};

use crate::{
    arguments,
    errors::{RulesError, wrong_type},
    parts,
};

/// Hands `value` to a reader. An exception that Python raises meanwhile comes out as it is.
pub fn read<T>(
    value: &Bound<'_, PyAny>,
    reader: impl FnOnce(Document<'_, '_>) -> PyResult<T>,
) -> PyResult<T> {
    let raised = Raised::default();
    let result = reader(Document { value: value.clone(), key: "a key", raised: &raised });
    raised.0.take().map_or(result, Err)
}

/// Keeps an exception, since a serde error carries only text.
#[derive(Default)]
struct Raised(Cell<Option<PyErr>>);

impl Raised {
    fn keep<T>(&self, result: PyResult<T>) -> Result<T, Refusal> {
        result.map_err(|error| {
            self.0.set(Some(error));
            de::Error::custom("Python raised an exception")
        })
    }
}

pub struct Document<'a, 'py> {
    value: Bound<'py, PyAny>,
    /// The nearest key above the value, for messages.
    key: &'a str,
    raised: &'a Raised,
}

impl<'py> Document<'_, 'py> {
    fn visit<'de, V: Visitor<'de>>(&self, visitor: V) -> PyResult<Result<V::Value, Refusal>> {
        let Self { value, key, raised } = self;
        Ok(if value.is_none() {
            visitor.visit_none()
        } else if value.is_instance_of::<PyString>() {
            visitor.visit_str(arguments::text::<RulesError>(value, key)?)
        } else if let Ok(flag) = value.extract() {
            visitor.visit_bool(flag)
        } else if let Ok(float) = value.cast::<PyFloat>() {
            visitor.visit_f64(float.value())
        } else if let Some(number) = arguments::index(value)? {
            if matches!(number, i128::MIN | i128::MAX) {
                return Err(arguments::out_of_range::<RulesError>(number, key));
            }
            visitor.visit_i128(number)
        } else if let Some(table) = self.table()? {
            visitor.visit_map(Table { keys: table.try_iter()?, table, key: None, raised })
        } else if let Some(items) = arguments::iterator(value)? {
            visitor.visit_seq(List { items, key, raised })
        } else if key.eq_ignore_ascii_case("base") {
            let expected = "an edition's name (other rules are amended by their replace())";
            return Err(wrong_type(key, expected, value));
        } else {
            return Err(wrong_type(key, "an int, a bool, a str, a list or a dict", value));
        })
    }

    fn table(&self) -> PyResult<Option<Bound<'py, PyAny>>> {
        match self.value.cast::<PyMapping>() {
            Ok(_) => Ok(Some(self.value.clone())),
            Err(_) => parts::as_table(&self.value),
        }
    }
}

impl<'de> Deserializer<'de> for Document<'_, '_> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.raised.keep(self.visit(visitor))?
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

struct List<'a, 'py> {
    items: Bound<'py, PyIterator>,
    key: &'a str,
    raised: &'a Raised,
}

impl<'de> SeqAccess<'de> for List<'_, '_> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Refusal> {
        let Self { items, key, raised } = self;
        let item = raised.keep(items.next().transpose())?;
        item.map(|value| seed.deserialize(Document { value, key, raised })).transpose()
    }
}

struct Table<'a, 'py> {
    table: Bound<'py, PyAny>,
    keys: Bound<'py, PyIterator>,
    key: Option<Bound<'py, PyAny>>,
    raised: &'a Raised,
}

impl<'de> MapAccess<'de> for Table<'_, '_> {
    type Error = Refusal;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Refusal> {
        let raised = self.raised;
        self.key = raised.keep(self.keys.next().transpose())?;
        let key = self.key.clone();
        key.map(|value| seed.deserialize(Document { value, key: "a key", raised })).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Refusal> {
        let raised = self.raised;
        let key = self.key.take().ok_or_else(|| de::Error::custom("a value without a key"))?;
        let value = raised.keep(self.table.get_item(&key))?;
        let key = raised.keep(arguments::text::<RulesError>(&key, "a key"))?;
        seed.deserialize(Document { value, key, raised })
    }
}
