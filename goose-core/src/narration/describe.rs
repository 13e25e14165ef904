//! All that the rules say about one square.

use alloc::string::String;

use super::wording::{Wording, sentences};
use crate::{
    language::{Language, word},
    rules::Rules,
    square::Square,
};

impl Rules {
    /// A square's rule in a sentence or a few, as for a tooltip: what it does, what it costs, and
    /// the rules on rolls from it. `None` if the board has no such square.
    ///
    /// The wording may change from release to release.
    ///
    /// ```
    /// use goose_core::{Language, Rules};
    ///
    /// let well = Rules::classic().describe(31, &Language::german());
    /// assert_eq!(well.unwrap(), "Bleibe, bis eine andere Figur kommt.");
    /// ```
    pub fn describe(&self, at: Square, language: &Language) -> Option<String> {
        Wording { rules: self, language, teach: false }.describe(at)
    }
}

impl Wording<'_> {
    pub fn describe(self, at: Square) -> Option<String> {
        let (rules, mut square) = (self.rules, self.rules.square(at)?);
        if at == rules.finish() {
            return Some(self.finish(rules.overshoot()).into());
        }
        if square.is_special() && at != rules.start() {
            square.fee = square.fee.or(rules.stakes().map(|all| all.fee).filter(|&fee| fee > 0));
        }
        let start = (at == rules.start()).then(|| word!(self.language, "all_begin").into());
        let rolls = rules.rolls().filter(|rule| rule.from == Some(at));
        let rolls = rolls.map(|rule| Some(self.roll_rule(rule)));
        let text = sentences([start, Some(self.effect(&[square]))].into_iter().chain(rolls));
        Some(text.unwrap_or_else(|| word!(self.language, "nothing").into()))
    }
}
