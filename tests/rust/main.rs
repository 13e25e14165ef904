//! Tests of goose-core through its public API.

mod boards;
mod conformance;
mod data;
