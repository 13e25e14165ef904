//! The native part of `game_of_the_goose`. It converts, and holds no rule.

mod analysis;
mod arguments;
mod counts;
mod dice;
mod document;
mod errors;
mod event;
mod event_fields;
mod game;
mod language;
mod parts;
mod pickle;
mod record;
mod rules;
mod setup;
mod slices;
mod svg;

use pyo3::prelude::*;

/// The native part of game_of_the_goose. Import its names from the package.
#[pymodule(gil_used = false)]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        analysis::{
            check_simulation, count, fresh_seed, memory_needed, odds, quantile, share, simulate,
            solve,
        },
        counts::Counts,
        dice::Dice,
        errors::{AnalysisError, PlayError, RulesError},
        event::Event,
        game::Game,
        language::{Language, languages},
        rules::{Rules, editions},
        svg::{Layout, print_kit},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::errors::init(module.py())?;
        module.add("GAMES_AT_ONCE", goose_core::internal::GAMES_AT_ONCE)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
