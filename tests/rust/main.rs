//! Tests of goose-core through its public API.

mod analysis_chain;
mod analysis_extremes;
mod analysis_paths;
mod analysis_simulate;
mod analysis_solve;
mod boards;
mod conformance;
mod data;
mod dead_ends;
mod dice;
mod docs;
mod events;
mod examples;
mod frozen;
mod game;
mod layers;
mod limits;
mod narration;
mod play;
mod record;
mod rule_files;
mod rule_files_format_2;
mod saves;
mod svg;
mod svg_layout;
mod svg_replay;
