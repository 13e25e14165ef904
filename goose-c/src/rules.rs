//! Getting a rule set, and its text.

use std::{ffi::c_char, mem::MaybeUninit};

use goose_core::{
    Rules, RulesError,
    internal::{read_json, read_toml},
};

use crate::{boundary::*, error::*};

/// A board and the way to play on it. Yours to free. It never changes, so threads may share it.
#[derive(Debug)]
pub struct goose_rules(pub(crate) Rules);

pub(crate) fn rules_of(rules: Option<&goose_rules>) -> Result<&Rules> {
    Ok(&required(rules, "rules")?.0)
}

/// How many built-in editions there are.
#[unsafe(no_mangle)]
pub extern "C" fn goose_edition_count() -> usize {
    Rules::editions().count()
}

/// The name of a built-in edition, for `index` below goose_edition_count().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_edition_name(
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        buffer.put_text(Rules::editions().nth(index).ok_or_else(|| no_such("edition", index))?)
    })
}

/// A built-in edition. `name` ends in a NUL, and may be in any letter case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_edition(
    name: *const c_char,
    rules: Option<&mut MaybeUninit<Box<goose_rules>>>,
) -> i32 {
    guard(|| {
        // SAFETY: the caller gives text that ends in a NUL.
        let name = unsafe { read_word(name, "name") }?;
        put(rules, "rules", Box::new(goose_rules(Rules::edition(name)?)))
    })
}

/// Reads the `length` bytes of a rule file. On refusal goose_last_error() names the key, the square
/// and the cause, and goose_last_error_key() and its kin give them as data.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_from_toml(
    text: *const c_char,
    length: usize,
    rules: Option<&mut MaybeUninit<Box<goose_rules>>>,
) -> i32 {
    // SAFETY: the caller gives `length` bytes.
    guard(|| put(rules, "rules", unsafe { read(None, text, length, read_toml) }?))
}

/// Reads the same keys from the `length` bytes of a JSON object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_from_json(
    text: *const c_char,
    length: usize,
    rules: Option<&mut MaybeUninit<Box<goose_rules>>>,
) -> i32 {
    // SAFETY: the caller gives `length` bytes.
    guard(|| put(rules, "rules", unsafe { read(None, text, length, read_json) }?))
}

/// New rules: these, changed by the `length` bytes of a rule file as if they were its `base`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_amend_toml(
    rules: Option<&goose_rules>,
    text: *const c_char,
    length: usize,
    amended: Option<&mut MaybeUninit<Box<goose_rules>>>,
) -> i32 {
    guard(|| {
        // SAFETY: the caller gives `length` bytes.
        put(amended, "amended", unsafe { read(Some(rules_of(rules)?), text, length, read_toml) }?)
    })
}

/// The same from a JSON object, in which null takes a key away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_amend_json(
    rules: Option<&goose_rules>,
    text: *const c_char,
    length: usize,
    amended: Option<&mut MaybeUninit<Box<goose_rules>>>,
) -> i32 {
    guard(|| {
        // SAFETY: the caller gives `length` bytes.
        put(amended, "amended", unsafe { read(Some(rules_of(rules)?), text, length, read_json) }?)
    })
}

/// # Safety
///
/// As for [`read_list`].
unsafe fn read(
    base: Option<&Rules>,
    text: *const c_char,
    length: usize,
    format: fn(Option<&Rules>, &[u8]) -> std::result::Result<Rules, RulesError>,
) -> Result<Box<goose_rules>> {
    // SAFETY: the caller makes the same promise.
    let bytes = unsafe { read_list(text.cast(), length, "text") }?;
    Ok(Box::new(goose_rules(read_file(bytes, |bytes| format(base, bytes))?)))
}

/// A rule file that stands alone, and that reads back as the same rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_to_toml(
    rules: Option<&goose_rules>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_text(rules_of(rules)?.to_toml()))
}

/// The same as a JSON object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_to_json(
    rules: Option<&goose_rules>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_text(serde_json::to_string(rules_of(rules)?)?))
}

/// Releases rules. NULL is harmless, and games made from them go on.
#[unsafe(no_mangle)]
pub extern "C" fn goose_rules_free(rules: Option<Box<goose_rules>>) {
    drop(rules);
}

/// The edition's name, the designer's, or "custom".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_name(
    rules: Option<&goose_rules>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_text(rules_of(rules)?.name()))
}

/// A square's number, or a throw's total, in the rules' radix: 64 is "100" in the octal game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_format_square(
    rules: Option<&goose_rules>,
    square: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        let square = unsigned(square, "a square", GOOSE_ERROR_INDEX)?;
        buffer.put_text(rules_of(rules)?.format_square(square))
    })
}

/// The square that `text`, which ends in a NUL, names in the rules' radix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_parse_square(
    rules: Option<&goose_rules>,
    text: *const c_char,
    square: Option<&mut MaybeUninit<i32>>,
) -> i32 {
    guard(|| {
        // SAFETY: the caller gives text that ends in a NUL.
        let text = unsafe { read_word(text, "text") }?;
        put(square, "square", signed(rules_of(rules)?.parse_square(text)?))
    })
}
