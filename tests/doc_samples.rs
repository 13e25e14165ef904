//! The Rust samples of the manual, as doctests. `build.rs` gathers them.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/samples.rs"));
