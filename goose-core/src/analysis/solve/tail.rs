//! The end of a flow, when few states are left: a sparse chain, built by playing them on the engine.

use alloc::{vec, vec::Vec};
use core::ops::Range;
use std::collections::HashMap;

use super::{
    flow::Totals,
    grid::{Joint, Shape},
    jams::most_links,
    table::Table,
};
use crate::{
    board::Collision,
    game::{Game, Phase, Status},
    seat::{Seat, SeatSet},
};

/// Some probability that the grids hand over.
pub(super) struct Start {
    pub joint: Joint,
    pub seat: Seat,
    pub chance: f64,
    pub pool: f64,
}

/// A joint state whose mover throws.
struct Node {
    joint: Joint,
    links: Range<usize>,
    draws: f64,
    mean_turns: f64,
}

/// The rolls that lead to one node, some seats further on.
struct Link {
    node: u32,
    seats_on: u32,
    chance: f64,
    /// The chance times the tokens paid into the pool.
    payments: f64,
}

pub(super) struct Tail<'a> {
    table: &'a Table<'a>,
    shape: Shape,
    /// How many seats are told apart: all, or one.
    seats: usize,
    nodes: Vec<Node>,
    numbers: HashMap<usize, u32>,
    links: Vec<Link>,
    /// By node and then the mover's seat: the chance, and that times the mean pool.
    now: Vec<[f64; 2]>,
    /// The same, summed over all steps.
    visits: Vec<[f64; 2]>,
}

impl<'a> Tail<'a> {
    /// The chain of all that the starts lead to, unless that is too much.
    pub fn new(
        table: &'a Table<'a>,
        shape: Shape,
        seats: usize,
        game: &Game,
        starts: &[Start],
    ) -> Option<Self> {
        let (nodes, numbers, links) = Default::default();
        let mut tail = Self {
            table,
            shape,
            seats,
            nodes,
            numbers,
            links,
            now: Vec::new(),
            visits: Vec::new(),
        };
        let first_nodes: Vec<_> =
            starts.iter().map(|start| tail.number(start.joint) as usize).collect();
        let (mut game, mut linked) = (game.clone(), 0);
        while linked < tail.nodes.len() {
            tail.link(linked, &mut game);
            linked += 1;
            if tail.links.len().max(4 * tail.nodes.len()) > most_links(shape) {
                return None;
            }
        }
        tail.now = vec![[0.0; 2]; tail.nodes.len() * seats];
        tail.visits = tail.now.clone();
        for (start, node) in starts.iter().zip(first_nodes) {
            add(&mut tail.now[node * seats + start.seat % seats], [start.chance, start.pool]);
        }
        Some(tail)
    }

    fn number(&mut self, joint: Joint) -> u32 {
        *self.numbers.entry(self.shape.offset(&joint)).or_insert_with(|| {
            self.nodes.push(Node { joint, links: 0..0, draws: 0.0, mean_turns: 0.0 });
            self.nodes.len() as u32 - 1
        })
    }

    fn link(&mut self, node: usize, game: &mut Game) {
        let (table, shape, first) = (self.table, self.shape, self.links.len());
        let mut before = game.state;
        (before.phase, before.seat, before.pool, before.turns) = (Phase::Race, 0, 0, 0);
        before.has_thrown = SeatSet::all(shape.players);
        for seat in 0..shape.players {
            let piece = table.pieces.states[self.nodes[node].joint[seat]];
            before.positions.place(seat, piece.square);
            before.waits[seat] = piece.wait;
            if piece.fresh {
                before.has_thrown.remove(seat);
            }
        }
        for class in table.classes.on(before.positions.of(0)) {
            game.state = before;
            game.state.throw(table.board, class.roll);
            let chance = class.weight as f64 / table.board.dice.total_weight() as f64;
            self.nodes[node].mean_turns += chance * game.turns() as f64;
            self.nodes[node].draws += if game.status() == Status::Draw { chance } else { 0.0 };
            if let Some(mover) = game.to_move() {
                let node = self.number(table.pieces.joint(game, mover));
                let (seats_on, payments) =
                    ((mover % self.seats) as u32, chance * game.pool() as f64);
                self.links.push(Link { node, seats_on, chance, payments });
            }
        }
        self.nodes[node].links = first..self.links.len();
    }

    /// Plays one throw, and returns the chance that the game ends on it and the chance left.
    pub fn step(&mut self) -> (f64, f64) {
        let (seats, mut ended) = (self.seats, 0.0);
        let mut next = vec![[0.0; 2]; self.now.len()];
        for (node, now) in self.nodes.iter().zip(self.now.chunks(seats)) {
            let chance: f64 = now.iter().map(|[chance, _]| chance).sum();
            ended += chance * (self.table.wins[node.joint[0]] + node.draws);
            for link in &self.links[node.links.clone()] {
                let (wrapped, ahead) = next[link.node as usize * seats..][..seats]
                    .split_at_mut(link.seats_on as usize);
                for (next, &[chance, pool]) in ahead.iter_mut().chain(wrapped).zip(now) {
                    add(next, [chance * link.chance, pool * link.chance + chance * link.payments]);
                }
            }
        }
        self.visits.iter_mut().zip(&self.now).for_each(|(visits, &now)| add(visits, now));
        self.now = next;
        (ended, self.now.iter().map(|[chance, _]| chance).sum())
    }

    /// Adds all its steps to the totals, as sweeps would have.
    pub fn count(&self, totals: &mut Totals) {
        let table = self.table;
        for (node, visits) in self.nodes.iter().zip(self.visits.chunks(self.seats)) {
            let (mover, others) = (node.joint[0], &node.joint[1..self.shape.players]);
            for (seat, &[often, pools]) in visits.iter().enumerate() {
                let tally = &mut totals.tallies[seat];
                tally.thrown[mover] += often;
                tally.drawn += often * node.draws;
                totals.pools_taken[seat] += pools * table.wins[mover];
                totals.extra_turns += often * (node.mean_turns - 1.0);
                for &edge in &table.edges_from[mover] {
                    let target = &table.targets[table.edges[edge].target];
                    let met = others
                        .iter()
                        .position(|&other| table.pieces.states[other].square == target.square);
                    if let Some(other) = met.filter(|_| target.meeting != Collision::Share) {
                        tally.facing[other * table.edges.len() + edge] += often;
                    }
                }
            }
        }
    }
}

#[inline]
fn add(sums: &mut [f64; 2], more: [f64; 2]) {
    *sums = [sums[0] + more[0], sums[1] + more[1]];
}
