//! The core's errors as those of `ts/errors.ts`.

use goose_core::{LanguageError, SaveError, SvgError, internal::SnapshotError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../ts/errors.js")]
extern "C" {
    type RulesError;
    #[wasm_bindgen(constructor)]
    fn new(
        message: &str,
        key: Option<&str>,
        square: Option<u32>,
        line: Option<usize>,
    ) -> RulesError;

    type PlayError;
    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> PlayError;

    type AnalysisError;
    #[wasm_bindgen(constructor)]
    fn new(message: &str, needed: Option<f64>) -> AnalysisError;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = TypeError)]
    pub fn type_error(message: &str) -> JsValue;

    #[wasm_bindgen(js_name = RangeError)]
    pub fn range_error(message: &str) -> JsValue;
}

pub type Thrown<T> = Result<T, JsValue>;

pub trait Throw {
    fn throw(self) -> JsValue;
}

impl Throw for goose_core::PlayError {
    fn throw(self) -> JsValue {
        play_error(&self.to_string())
    }
}

impl Throw for goose_core::RulesError {
    fn throw(self) -> JsValue {
        located(&self.to_string(), &self, None)
    }
}

impl Throw for SaveError {
    fn throw(self) -> JsValue {
        match &self {
            Self::Rules { error, .. } => located(&self.to_string(), error, None),
            _ => play_error(&self.to_string()),
        }
    }
}

impl Throw for SnapshotError {
    fn throw(self) -> JsValue {
        match &self {
            Self::Rules(error) => located(&self.to_string(), error, None),
            Self::Document(_) => play_error(&self.to_string()),
        }
    }
}

impl Throw for goose_core::AnalysisError {
    fn throw(self) -> JsValue {
        match self {
            Self::Setup { error, .. } => error.throw(),
            Self::TooLarge { needed, .. } => {
                AnalysisError::new(&self.to_string(), Some(needed as f64)).into()
            }
            _ => AnalysisError::new(&self.to_string(), None).into(),
        }
    }
}

impl Throw for LanguageError {
    fn throw(self) -> JsValue {
        range_error(&self.to_string())
    }
}

impl Throw for SvgError {
    fn throw(self) -> JsValue {
        range_error(&self.to_string())
    }
}

pub fn play_error(message: &str) -> JsValue {
    PlayError::new(message).into()
}

pub fn rules_error(message: &str) -> JsValue {
    RulesError::new(message, None, None, None).into()
}

pub fn located(message: &str, place: &goose_core::RulesError, line: Option<usize>) -> JsValue {
    RulesError::new(message, place.key(), place.square(), line).into()
}
