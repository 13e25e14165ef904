//! The rule file, as TOML and as a serde document.

mod read;
#[cfg(feature = "toml")]
mod toml;
mod write;

pub(crate) use read::read;
