//! A saved game as JSON text.

use alloc::string::String;

use super::{
    RecordedGame,
    save::{SaveError, Unchecked},
};

const MAX_BYTES: usize = 64 << 20;

impl RecordedGame {
    /// Saves the game: its rules, set-up, seed and throws.
    ///
    /// # Errors
    ///
    /// The game has more than the 4,000,000 throws that a save holds.
    ///
    /// ```
    /// use goose_core::{RecordedGame, Rules, Setup};
    ///
    /// let mut record = RecordedGame::new(Rules::classic(), Setup::new(2))?.with_seed(7);
    /// record.throw()?;
    /// assert_eq!(RecordedGame::from_json(&record.to_json()?)?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_json(&self) -> Result<String, SaveError> {
        serde_json::to_string(self).map_err(SaveError::document)
    }

    /// Loads a saved game of at most 64 MiB by replaying it, so no edit can make an impossible game.
    ///
    /// # Errors
    ///
    /// The text is no saved game, or its rules, its set-up or one of its throws is refused.
    pub fn from_json(text: &str) -> Result<Self, SaveError> {
        if text.len() > MAX_BYTES {
            return Err(SaveError::document("a save must be at most 64 MiB"));
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        serde_json::from_str::<Unchecked>(text).map_err(SaveError::document)?.replay()
    }
}
