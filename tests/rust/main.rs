//! Tests of goose-core through its public API.

mod conformance;
mod data;
