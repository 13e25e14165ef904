//! Square numbers as the rules show them.

use core::fmt;

use super::{
    Rules,
    error::{Cause, RulesError},
};
use crate::square::{Numeral, RadixName, Square};

impl Rules {
    /// A square's number, or a throw's total, in the rules' radix.
    ///
    /// ```
    /// assert_eq!(goose_core::Rules::octal().format_square(64).to_string(), "100");
    /// ```
    pub fn format_square(&self, square: Square) -> impl fmt::Display + use<> {
        Numeral { value: square, radix: self.radix() }
    }

    /// The square that `text` names in the rules' radix. Spaces around it and letter case do not
    /// matter.
    ///
    /// # Errors
    ///
    /// A character that is no digit in this radix, or a number that is not on the board.
    ///
    /// ```
    /// let octal = goose_core::Rules::octal();
    /// assert_eq!(octal.parse_square("26"), Ok(22));
    /// let error = octal.parse_square("19").unwrap_err();
    /// assert_eq!(error.to_string(), "'9' is not a digit in octal, which has only 0 to 7");
    /// ```
    pub fn parse_square(&self, text: &str) -> Result<Square, RulesError> {
        let (text, radix) = (text.trim(), self.radix());
        if let Some(found) = text.chars().find(|c| !c.is_digit(radix)) {
            let highest = Numeral { value: radix - 1, radix };
            return Err(Cause::NotADigit { found, radix: RadixName(radix), highest }.into());
        }
        let square = Square::from_str_radix(text, radix).ok();
        square.filter(|&square| self.square(square).is_some()).ok_or_else(|| {
            let [start, finish] =
                [self.start(), self.finish()].map(|value| Numeral { value, radix });
            Cause::NotASquare { start, finish, radix: RadixName(radix) }.into()
        })
    }
}
