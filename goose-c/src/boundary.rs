//! Pointers, text and numbers on their way in from C and out to it.

use std::{
    ffi::{CStr, c_char},
    fmt::Display,
    mem::MaybeUninit,
};

use goose_core::Square;

use crate::{GOOSE_NONE, error::*};

/// The C constant of a variant. The core's enums are `non_exhaustive`, so it is the count that keeps a
/// new variant from compiling until it is listed.
macro_rules! constant {
    ($value:expr, $type:ident { $($variant:ident => $constant:expr,)* }) => {{
        const {
            let all = <$type as goose_core::internal::Word>::ALL;
            assert!([$($type::$variant),*].len() == all.len(), "a variant has no constant");
        }
        match $value {
            $($type::$variant => $constant,)*
            _ => unreachable!(),
        }
    }};
}
pub(crate) use constant;

/// A pointer that must not be NULL.
pub(crate) fn required<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| null(name))
}

fn null(name: &str) -> Failure {
    Failure::new(GOOSE_ERROR_NULL, format_args!("`{name}` is NULL"))
}

/// Writes the result of a call that has changed nothing else.
pub(crate) fn put<T>(out: Option<&mut MaybeUninit<T>>, name: &str, value: T) -> Result {
    required(out, name)?.write(value);
    Ok(())
}

/// A number that the core takes unsigned. A negative one fails with `code`.
pub(crate) fn unsigned<T: TryFrom<i32>>(number: i32, name: &str, code: i32) -> Result<T> {
    T::try_from(number)
        .map_err(|_| Failure::new(code, format_args!("{name} cannot be negative: {number}")))
}

/// A seat, a square or another of the core's small numbers.
pub(crate) fn signed(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

pub(crate) fn signed_or_none(number: Option<impl TryInto<i32>>) -> i32 {
    number.map_or(GOOSE_NONE, signed)
}

/// For a field in which 0 stands for none.
pub(crate) fn signed_or_zero(number: Option<impl TryInto<i32>>) -> i32 {
    number.map_or(0, signed)
}

pub(crate) fn no_such(what: &str, index: impl Display) -> Failure {
    Failure::new(GOOSE_ERROR_INDEX, format_args!("there is no {what} {index}"))
}

/// One of the seats of so many players.
pub(crate) fn seat_among(seat: i32, players: usize) -> Result<usize> {
    usize::try_from(seat).ok().filter(|&seat| seat < players).ok_or_else(|| no_such("seat", seat))
}

/// One of a list's items, counted from 0.
pub(crate) fn item<T>(mut list: impl Iterator<Item = T>, what: &str, index: i32) -> Result<T> {
    index.try_into().ok().and_then(|index| list.nth(index)).ok_or_else(|| no_such(what, index))
}

/// What `find` has for a square of the board.
pub(crate) fn on_square<T>(square: i32, find: impl FnOnce(Square) -> Option<T>) -> Result<T> {
    square.try_into().ok().and_then(find).ok_or_else(|| no_such("square", square))
}

/// Sets an option, unless it was left at zero for its default.
pub(crate) fn unless_zero<B, T: Default + PartialEq>(
    builder: B,
    set: fn(B, T) -> B,
    value: T,
) -> B {
    if value == T::default() { builder } else { set(builder, value) }
}

/// Refuses options that only a newer release knows, or that were never initialised.
pub(crate) fn check_reserved<T: Default + PartialEq>(reserved: &[T]) -> Result {
    if reserved.iter().all(|word| *word == T::default()) {
        return Ok(());
    }
    let message = "`reserved` is not zero: zero the options first, or link a newer goose";
    Err(Failure::new(GOOSE_ERROR_ARGUMENT, message))
}

/// # Safety
///
/// `items` is NULL, or points to `length` items that do not change during `'a`.
pub(crate) unsafe fn read_list<'a, T>(
    items: *const T,
    length: usize,
    name: &str,
) -> Result<&'a [T]> {
    if items.is_null() {
        return Err(null(name));
    }
    // A negative length, once C has converted it, is the one wrong length that can be recognised.
    if std::alloc::Layout::array::<T>(length).is_err() {
        let message = format!("`{name}` cannot have a length of {length}");
        return Err(Failure::new(GOOSE_ERROR_ARGUMENT, message));
    }
    // SAFETY: the pointer is not NULL and the size fits an `isize`; the caller promises the rest.
    Ok(unsafe { std::slice::from_raw_parts(items, length) })
}

/// # Safety
///
/// As for [`read_list`].
pub(crate) unsafe fn read_text<'a>(
    text: *const c_char,
    length: usize,
    name: &str,
) -> Result<&'a str> {
    // SAFETY: the caller makes the same promise.
    utf8(unsafe { read_list(text.cast(), length, name) }?, name)
}

/// # Safety
///
/// `text` is NULL, or points to bytes that end in a NUL and do not change during `'a`.
pub(crate) unsafe fn read_word<'a>(text: *const c_char, name: &str) -> Result<&'a str> {
    if text.is_null() {
        return Err(null(name));
    }
    // SAFETY: the pointer is not NULL; the caller promises the rest.
    utf8(unsafe { CStr::from_ptr(text) }.to_bytes(), name)
}

/// What `read` makes of a file's bytes. Another encoding has a code of its own, and the core's
/// message, which names the line.
pub(crate) fn read_file<T, E: Into<Failure>>(
    bytes: &[u8],
    read: impl FnOnce(&[u8]) -> std::result::Result<T, E>,
) -> Result<T> {
    read(bytes).map_err(|error| match std::str::from_utf8(bytes) {
        Ok(_) => error.into(),
        Err(_) => error.into().with_code(GOOSE_ERROR_UTF8),
    })
}

fn utf8<'a>(bytes: &'a [u8], name: &str) -> Result<&'a str> {
    std::str::from_utf8(bytes).map_err(|error| {
        Failure::new(GOOSE_ERROR_UTF8, format_args!("`{name}` is not UTF-8: {error}"))
    })
}

/// The caller's room for text or a list.
pub(crate) struct Buffer<'a, T> {
    start: *mut T,
    capacity: usize,
    length: Option<&'a mut MaybeUninit<usize>>,
}

impl<'a, T: Copy> Buffer<'a, T> {
    /// # Safety
    ///
    /// `start` is NULL, or points to room for `capacity` items that nothing else uses during `'a`.
    pub(crate) unsafe fn new(
        start: *mut T,
        capacity: usize,
        length: Option<&'a mut MaybeUninit<usize>>,
    ) -> Self {
        Self { start, capacity, length }
    }

    pub(crate) fn put_list(self, items: impl IntoIterator<Item = T>) -> Result {
        let items: Vec<T> = items.into_iter().collect();
        self.fill(&items, items.len())
    }

    fn fill(self, items: &[T], length: usize) -> Result {
        let Self { start, capacity, .. } = self;
        if start.is_null() && capacity > 0 {
            return Err(null("buffer"));
        }
        put(self.length, "length", length)?;
        if start.is_null() {
            return Ok(());
        }
        if capacity < items.len() {
            let message = format!("the buffer needs a capacity of {}, not {capacity}", items.len());
            return Err(Failure::new(GOOSE_ERROR_BUFFER_TOO_SMALL, message));
        }
        // SAFETY: `new` was promised room for `capacity` items, which is enough, and apart from ours.
        unsafe { start.copy_from_nonoverlapping(items.as_ptr(), items.len()) };
        Ok(())
    }
}

impl Buffer<'_, c_char> {
    pub(crate) fn put_text(self, text: impl Display) -> Result {
        let bytes = format!("{text}\0").into_bytes();
        let Self { start, capacity, length } = self;
        Buffer { start: start.cast::<u8>(), capacity, length }.fill(&bytes, bytes.len() - 1)
    }
}
