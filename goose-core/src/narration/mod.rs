//! Events and rules as sentences. The words come from a language.

#[cfg(feature = "alloc")]
mod describe;
mod lazy;
mod names;
mod narrator;
#[cfg(feature = "alloc")]
mod state;
#[cfg(feature = "alloc")]
mod wording;

pub use narrator::Narrator;
#[cfg(feature = "alloc")]
pub(crate) use wording::Wording;
