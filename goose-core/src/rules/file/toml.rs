//! The rule file as TOML text.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::de::DeserializeSeed;
use toml_parser::{Source, lexer::TokenKind};
use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use super::check_size;
use crate::{
    document::{
        Budget, Value,
        text::{TextError, utf8},
    },
    rules::{
        Rules,
        error::{Cause, RulesError},
    },
};

/// Each `{`, `[` or `.` can make the parser set a kilobyte aside, before we see any value. The
/// largest rules need fewer.
const MAX_OPENERS: usize = 50_000;

impl Rules {
    /// Reads the text of a rule file, of at most 2 MiB.
    ///
    /// # Errors
    ///
    /// The text is not TOML, or does not describe valid rules.
    ///
    /// ```
    /// let rules = goose_core::Rules::from_toml(r#"
    ///     base = "classic"
    ///     squares = [{ at = 42, to = 30 }]
    /// "#)?;
    /// assert_eq!(rules.square(42).unwrap().to, Some(30));
    /// # Ok::<(), goose_core::RulesError>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        super::read(&parse(text)?)
    }

    /// Reads a rule file, which must be UTF-8.
    ///
    /// # Errors
    ///
    /// The file cannot be read, or those of [`from_toml_bytes`](Self::from_toml_bytes).
    #[cfg(feature = "std")]
    pub fn load(path: impl AsRef<std::path::Path>) -> Result<Self, RulesError> {
        use std::io::Read;

        let (path, mut bytes) = (path.as_ref(), Vec::new());
        std::fs::File::open(path)
            .and_then(|file| file.take(super::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                Cause::Unreadable(format!("cannot read {}: {error}", path.display()))
            })?;
        Self::from_toml_bytes(&bytes)
    }

    /// Reads the bytes of a rule file, which must be UTF-8.
    ///
    /// # Errors
    ///
    /// The bytes are not UTF-8, or those of [`from_toml`](Self::from_toml).
    pub fn from_toml_bytes(bytes: &[u8]) -> Result<Self, RulesError> {
        super::read(&parse_bytes(bytes)?)
    }

    /// A rule file that stands alone, and that [`from_toml`](Self::from_toml) reads back as equal.
    pub fn to_toml(&self) -> String {
        super::write(self).1.iter().map(|(key, value)| line(key, value)).collect()
    }
}

pub(super) fn parse_bytes(bytes: &[u8]) -> Result<Value, Cause> {
    check_size(bytes.len())?;
    parse(utf8(bytes).map_err(Cause::Syntax)?)
}

fn parse(text: &str) -> Result<Value, Cause> {
    use TokenKind::{Dot, LeftCurlyBracket, LeftSquareBracket};

    check_size(text.len())?;
    let tokens = Source::new(text).lex().map(|token| token.kind());
    let mut openers =
        tokens.filter(|kind| matches!(kind, Dot | LeftCurlyBracket | LeftSquareBracket));
    if openers.nth(MAX_OPENERS).is_some() {
        let message = format!("a rule file must have at most {MAX_OPENERS} of {{, [ and . in all");
        return Err(Cause::Unreadable(message));
    }
    let parsed = toml::Deserializer::parse(text);
    let document = parsed.and_then(|parsed| Budget::new().value().deserialize(parsed));
    document.map_err(|error| syntax_error(text, &error))
}

/// A key and its value. A list of tables has a line for each, and the decks a section at the end.
fn line(key: &str, value: &Value) -> String {
    let key = TomlKeyBuilder::new(key);
    let key = key.as_unquoted().unwrap_or(key.as_basic()).to_toml_key();
    match value {
        Value::List(items) if matches!(items.first(), Some(Value::Table(_))) => {
            let rows: String = items.iter().map(|item| format!("  {},\n", inline(item))).collect();
            format!("{key} = [\n{rows}]\n")
        }
        Value::Table(decks) if key == "decks" => {
            let decks: String = decks.iter().map(|(name, cards)| line(name, cards)).collect();
            format!("\n[decks]\n{decks}")
        }
        _ => format!("{key} = {}\n", inline(value)),
    }
}

fn syntax_error(text: &str, error: &toml::de::Error) -> Cause {
    let Some((before, after)) = error.span().and_then(|span| text.split_at_checked(span.start))
    else {
        return Cause::Unreadable(error.message().into());
    };
    if text.contains('\0') {
        let message = "the file has NUL bytes, as UTF-16 does; save it as UTF-8";
        return Cause::Syntax(TextError::after(before, message.into()));
    }
    let line = before.rsplit('\n').take(1).chain(after.split('\n').take(1));
    let hint = line
        .flat_map(str::chars)
        .find_map(look_alike)
        .map(|found| format!("; this line has {found}, where TOML needs a plain one"));
    let message = format!("{}{}", error.message(), hint.unwrap_or_default());
    Cause::Syntax(TextError::after(before, message))
}

/// What word processors and web pages put in, and what the parser's message would not reveal.
fn look_alike(c: char) -> Option<&'static str> {
    match c {
        '\u{2018}'..='\u{201f}' => Some("a curly quote"),
        _ if c.is_whitespace() && !c.is_ascii() => Some("a no-break or other special space"),
        _ => None,
    }
}

/// A value on one line, as people write entries. The `toml` crate would give each its own section.
fn inline(value: &Value) -> String {
    match value {
        // Escapes keep a line break in a label from changing with the file's line ends.
        Value::Text(text) => TomlStringBuilder::new(text).as_basic().to_toml_value(),
        Value::List(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Table(entries) if entries.is_empty() => "{}".into(),
        Value::Table(entries) => {
            let entries: Vec<_> =
                entries.iter().map(|(key, value)| format!("{key} = {}", inline(value))).collect();
            format!("{{ {} }}", entries.join(", "))
        }
        scalar => scalar.to_string(),
    }
}
