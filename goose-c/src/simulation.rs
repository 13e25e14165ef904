//! Reading what a simulation gave.

use std::mem::MaybeUninit;

use goose_core::{Estimate, Simulation};

use crate::{GOOSE_NONE, boundary::*, error::*};

/// What many games gave. Yours to free. It never changes, so threads may share it.
#[derive(Debug)]
pub struct goose_simulation(pub(crate) Simulation);

/// A figure from a simulation, with its 95% confidence interval.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_estimate {
    /// What the simulated games gave.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
    /// Zero.
    pub reserved: [u64; 1],
}

/// A simulation's figures for the whole table. Means count an unfinished game as far as it went.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct goose_simulation_info {
    /// How many players each game had.
    pub players: i32,
    /// Whether the last three figures are set: `drama` was asked for, and some game was won.
    pub has_drama: i32,
    /// How many games were played.
    pub games: u64,
    /// The share of the games that were drawn.
    pub draw: goose_estimate,
    /// The share of the games that were stopped at `max_throws`.
    pub unfinished: goose_estimate,
    /// The mean number of throws in a game, by all players together.
    pub mean_throws: goose_estimate,
    /// The mean number of turns, missed ones included.
    pub mean_turns: goose_estimate,
    /// How often the lead, taken after each round, passed from one seat to another.
    pub lead_changes: goose_estimate,
    /// How many seats ever led.
    pub leaders: goose_estimate,
    /// For how many rounds in a row the winner led at the end.
    pub last_lead: goose_estimate,
    /// Zero.
    pub reserved: [u64; 18],
}

impl From<Estimate> for goose_estimate {
    fn from(Estimate { value, low, high, .. }: Estimate) -> Self {
        Self { value, low, high, ..Self::default() }
    }
}

fn played(simulation: Option<&goose_simulation>) -> Result<&Simulation> {
    Ok(&required(simulation, "simulation")?.0)
}

/// The figures for the whole table.
#[unsafe(no_mangle)]
pub extern "C" fn goose_simulation_get_info(
    simulation: Option<&goose_simulation>,
    info: Option<&mut MaybeUninit<goose_simulation_info>>,
) -> i32 {
    guard(|| {
        let simulation = played(simulation)?;
        let mut figures = goose_simulation_info {
            players: signed(simulation.players()),
            games: simulation.games(),
            draw: simulation.draw().into(),
            unfinished: simulation.unfinished().into(),
            mean_throws: simulation.mean_throws().into(),
            mean_turns: simulation.mean_turns().into(),
            ..Default::default()
        };
        if let Some(drama) = simulation.drama() {
            figures.has_drama = 1;
            figures.lead_changes = drama.lead_changes.into();
            figures.leaders = drama.leaders.into();
            figures.last_lead = drama.last_lead.into();
        }
        put(info, "info", figures)
    })
}

/// The share of the games that each seat won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_simulation_win(
    simulation: Option<&goose_simulation>,
    buffer: *mut goose_estimate,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(played(simulation)?.win().into_iter().map(Into::into)))
}

/// Each seat's mean balance at the end. The list is empty if the rules have no stakes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_simulation_tokens(
    simulation: Option<&goose_simulation>,
    buffer: *mut goose_estimate,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(played(simulation)?.tokens().into_iter().flatten().map(Into::into)))
}

/// The landings a game on each square from 0 to the finish, as goose_svg_options takes them for
/// `heat`. The list is empty unless `landings` was asked for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_simulation_landings(
    simulation: Option<&goose_simulation>,
    buffer: *mut f64,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(played(simulation)?.landings().unwrap_or_default()))
}

/// By number of throws, from 0: how many games ended after exactly that many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn goose_simulation_throws_histogram(
    simulation: Option<&goose_simulation>,
    buffer: *mut u64,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> i32 {
    // SAFETY: the header's rule for buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, length) };
    guard(|| buffer.put_list(played(simulation)?.throws_histogram().iter().copied()))
}

/// The fewest throws within which a share `q` of all games had ended: the median for 0.5. It is
/// GOOSE_NONE if too many games are unfinished to tell.
#[unsafe(no_mangle)]
pub extern "C" fn goose_simulation_throws_quantile(
    simulation: Option<&goose_simulation>,
    q: f64,
    throws: Option<&mut MaybeUninit<i64>>,
) -> i32 {
    guard(|| put(throws, "throws", quantile(q, |q| Ok(played(simulation)?.throws_quantile(q)))?))
}

pub(crate) fn quantile(q: f64, find: impl FnOnce(f64) -> Result<Option<u64>>) -> Result<i64> {
    if !(0.0..=1.0).contains(&q) {
        return Err(Failure::new(GOOSE_ERROR_ARGUMENT, format!("q must be from 0 to 1, not {q}")));
    }
    Ok(find(q)?.map_or(GOOSE_NONE.into(), |throws| throws as i64))
}

/// Releases a simulation. NULL is harmless.
#[unsafe(no_mangle)]
pub extern "C" fn goose_simulation_free(simulation: Option<Box<goose_simulation>>) {
    drop(simulation);
}
