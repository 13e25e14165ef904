//! A board's name and labels. Without an allocator there are only the editions' names.

#[cfg(feature = "alloc")]
use alloc::{borrow::Cow, collections::BTreeMap, string::String};

use crate::square::Square;

/// The longest name or label, in Unicode scalar values.
#[cfg(feature = "alloc")]
pub(crate) const MAX_TEXT_CHARS: usize = 64;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Text {
    #[cfg(feature = "alloc")]
    pub name: Cow<'static, str>,
    #[cfg(feature = "alloc")]
    pub labels: BTreeMap<Square, String>,
    #[cfg(not(feature = "alloc"))]
    name: &'static str,
}

impl Default for Text {
    fn default() -> Self {
        Self::named("custom")
    }
}

#[cfg(feature = "alloc")]
impl Text {
    pub fn named(name: &'static str) -> Self {
        Self { name: name.into(), labels: BTreeMap::new() }
    }

    /// What an amended board inherits: the labels, but not the name.
    pub fn inherited(&self) -> Self {
        Self { labels: self.labels.clone(), ..Self::default() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn label(&self, square: Square) -> Option<&str> {
        self.labels.get(&square).map(String::as_str)
    }

    pub fn forget_label(&mut self, square: Square) {
        self.labels.remove(&square);
    }
}

#[cfg(not(feature = "alloc"))]
impl Text {
    pub fn named(name: &'static str) -> Self {
        Self { name }
    }

    pub fn inherited(&self) -> Self {
        Self::default()
    }

    pub fn name(&self) -> &str {
        self.name
    }

    pub fn label(&self, _: Square) -> Option<&str> {
        None
    }

    pub fn forget_label(&mut self, _: Square) {}
}
