//! Reading what a rule set says about particular rolls.

use std::mem::MaybeUninit;

use goose_core::{Pattern, RollRule};

use crate::{board::*, boundary::*, error::*, rules::*};

/// Some rolls. One of `total`, `is_double` and `dice_count` is not 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_pattern {
    /// Any roll with this total.
    pub total: i32,
    /// Two or more dice, all alike.
    pub is_double: i32,
    /// How many of `faces` are used.
    pub dice_count: i32,
    /// Highest first. They may fall in any order.
    pub faces: [i32; 8],
    /// Zero.
    pub reserved: [u32; 5],
}

/// An entry of the rule file's `rolls`: three conditions, and then what happens if all hold.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_roll_rule {
    /// Whether it is for some rolls only; see goose_rules_roll_rule_on.
    pub has_on: i32,
    /// The square on which the piece stands, or GOOSE_NONE for any.
    pub from: i32,
    /// It is this throw of the turn or a later one, or 0 for any.
    pub nth_throw: i32,
    /// Where the piece lands, or GOOSE_NONE.
    pub to: i32,
    /// Whether `by` is set.
    pub has_by: i32,
    /// The step instead of the total. A negative one goes back, and 0 makes the move void.
    pub by: i32,
    /// Whether the piece is placed where its turn began.
    pub back: i32,
    /// Whether the player throws again.
    pub again: i32,
    /// Zero.
    pub reserved: [u32; 8],
}

impl From<&Pattern> for goose_pattern {
    fn from(&pattern: &Pattern) -> Self {
        let (dice_count, faces) = pattern.as_faces().map(flatten).unwrap_or_default();
        let (total, is_double) = (signed_or_zero(pattern.as_total()), pattern == Pattern::DOUBLE);
        Self { total, is_double: is_double.into(), dice_count, faces, ..Self::default() }
    }
}

impl From<RollRule<'_>> for goose_roll_rule {
    fn from(rule: RollRule<'_>) -> Self {
        Self {
            has_on: rule.on.is_some().into(),
            from: signed_or_none(rule.from),
            nth_throw: signed_or_zero(rule.nth_throw),
            to: signed_or_none(rule.to),
            has_by: rule.by.is_some().into(),
            by: rule.by.unwrap_or(0),
            back: rule.back.into(),
            again: rule.again.into(),
            reserved: Default::default(),
        }
    }
}

/// The rules on rolls, in their order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_roll_rules(
    rules: Option<&goose_rules>,
    buffer: *mut goose_roll_rule,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(rules_of(rules)?.rolls().map(Into::into)))
}

/// The rolls that one of those, counted from 0, is for. The list is empty if it is for all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_roll_rule_on(
    rules: Option<&goose_rules>,
    index: i32,
    buffer: *mut goose_pattern,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| {
        let rule = item(rules_of(rules)?.rolls(), "rule on rolls", index)?;
        buffer.put_list(rule.on.unwrap_or_default().iter().map(Into::into))
    })
}

/// The rolls that get a piece off a square. The list is empty if any roll does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_rules_needs(
    rules: Option<&goose_rules>,
    at: i32,
    buffer: *mut goose_pattern,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(square_of(rules_of(rules)?, at)?.needs.iter().map(Into::into)))
}
