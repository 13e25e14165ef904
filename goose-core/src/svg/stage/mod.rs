//! What a browser needs to play throws out: in a replay, or on a table where people click.
//!
//! Everything is drawn and worded here, so that the scripts in `web/` hold no rule and no sentence.
//! `web/scene.js` describes what they are given.

mod data;
mod frame;
mod lesson;
pub(super) mod replay;
mod scene;
mod scripts;
mod table;

pub use scripts::table_script;
pub use table::Table;
