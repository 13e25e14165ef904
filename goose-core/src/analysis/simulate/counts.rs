//! What a simulation counts. All of it is whole numbers, so the order of adding does not matter.

use alloc::{vec, vec::Vec};

use super::lead::Lead;
use crate::{seat::Seat, tokens::Tokens};

/// How one game went.
#[derive(Clone, Copy)]
pub(super) struct Played {
    pub ending: Ending,
    pub throws: u64,
    pub turns: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Won(Seat),
    Draw,
    Unfinished,
}

/// The sums from which a mean and its error follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Moments {
    pub sum: i128,
    pub squares: i128,
}

impl Moments {
    pub fn variance(self, games: u64) -> f64 {
        let mean = self.sum as f64 / games as f64;
        (self.squares as f64 / games as f64 - mean * mean).max(0.0)
    }

    #[inline]
    pub fn record(&mut self, value: i64) {
        self.add(Self { sum: value.into(), squares: i128::from(value) * i128::from(value) });
    }

    #[inline]
    pub fn add(&mut self, other: Self) {
        self.sum = self.sum.saturating_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
    }
}

/// The lists of what was not asked for are empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(super) struct Counts {
    /// By seat.
    pub wins: Vec<u64>,
    pub draws: u64,
    pub unfinished: u64,
    /// By number of throws, as far as the longest game that ended.
    pub lengths: Vec<u64>,
    pub turns: Moments,
    /// By seat.
    pub tokens: Vec<Moments>,
    /// By square.
    pub landings: Vec<u64>,
    /// Lead changes, leaders and the last lead, over the games that were won.
    pub drama: Vec<Moments>,
}

impl Counts {
    pub fn new(players: usize, stakes: bool, squares: Option<usize>, drama: bool) -> Self {
        Self {
            wins: vec![0; players],
            draws: 0,
            unfinished: 0,
            lengths: Vec::new(),
            turns: Moments::default(),
            tokens: vec![Moments::default(); if stakes { players } else { 0 }],
            landings: vec![0; squares.unwrap_or(0)],
            drama: vec![Moments::default(); if drama { 3 } else { 0 }],
        }
    }

    /// Whether the same things were counted.
    pub fn is_like(&self, other: &Self) -> bool {
        let sizes = |counts: &Self| {
            [counts.wins.len(), counts.tokens.len(), counts.landings.len(), counts.drama.len()]
        };
        sizes(self) == sizes(other)
    }

    #[inline(always)]
    pub fn record(&mut self, played: Played, balances: &[Tokens], lead: Option<Lead>) {
        match played.ending {
            Ending::Won(winner) => self.wins[winner] += 1,
            Ending::Draw => self.draws += 1,
            Ending::Unfinished => self.unfinished += 1,
        }
        if played.ending != Ending::Unfinished {
            self.record_length(played.throws as usize);
        }
        self.turns.record(played.turns as i64);
        self.tokens.iter_mut().zip(balances).for_each(|(tokens, &balance)| tokens.record(balance));
        if let (Some(lead), Ending::Won(winner)) = (lead, played.ending) {
            let figures = self.drama.iter_mut().zip(lead.end_game(winner));
            figures.for_each(|(moments, value)| moments.record(value));
        }
    }

    #[inline]
    fn record_length(&mut self, throws: usize) {
        if self.lengths.len() <= throws {
            self.lengths.resize(throws + 1, 0);
        }
        self.lengths[throws] += 1;
    }

    pub fn add(&mut self, other: &Self) {
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        let counts = [
            (&mut self.wins, &other.wins),
            (&mut self.lengths, &other.lengths),
            (&mut self.landings, &other.landings),
        ];
        for (ours, theirs) in
            counts.into_iter().flat_map(|(ours, theirs)| ours.iter_mut().zip(theirs))
        {
            *ours = ours.saturating_add(*theirs);
        }
        let moments = [(&mut self.tokens, &other.tokens), (&mut self.drama, &other.drama)];
        for (ours, theirs) in
            moments.into_iter().flat_map(|(ours, theirs)| ours.iter_mut().zip(theirs))
        {
            ours.add(*theirs);
        }
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.turns.add(other.turns);
    }
}
