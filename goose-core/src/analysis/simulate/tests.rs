//! The lanes against the engine, step by step.

use alloc::vec::Vec;

use rand_core::Rng;

use super::{
    counts::Counts,
    lanes::{LANES, Lanes, ending},
    runner::{Queue, Runner},
    table::Table,
};
use crate::{
    analysis::{
        processor::{self, Baseline, Work},
        workers::Control,
    },
    board::{Collision, OpeningApplies, Overshoot},
    game::{Event, Game, Status},
    movement::MoveCause,
    rng::{SeededRng, seeded_rng},
    rules::{Entry, Rules},
};

const MAX_THROWS: u32 = 40;

/// A short board so crowded with effects that pieces keep meeting on them.
fn crowded_board(rng: &mut SeededRng) -> Option<Rules> {
    let mut below = |bound: u32| rng.next_u32() % bound;
    let (start, finish) = (below(2), 8 + below(12));
    let collision = [Collision::Swap, Collision::Block, Collision::Share][below(3) as usize];
    let mut rules = Rules::builder(finish)
        .start(start)
        .min_players(1)
        .max_players(8)
        .dice(2, 2 + below(2))
        .collision(collision)
        .shared_start(collision != Collision::Block || below(2) == 0)
        .overshoot([Overshoot::Bounce, Overshoot::Stay, Overshoot::Win][below(3) as usize])
        .opening_applies([OpeningApplies::FromStart, OpeningApplies::FirstRoll][below(2) as usize])
        .openings(&[(&[2, 1], 2 + below(finish - 1))]);
    let mut geese = Vec::new();
    for at in start + 1..finish {
        let entry = if below(5) == 0 {
            Entry::at(at).to(below(2) * below(finish) + start)
        } else {
            Entry::at(at)
        };
        match below(9) {
            0 => geese.push(at),
            1 => rules = rules.square(entry.hold(true).skip(below(3))),
            2 => rules = rules.square(entry.hold(true)),
            3 => rules = rules.square(entry.skip(1 + below(3))),
            effect => rules = rules.square(entry.again(effect == 4)),
        }
    }
    rules.geese(geese).build().ok()
}

/// Plays a game in each lane, and on the engine with the same dice. Returns the endings seen.
fn compare(rules: &Rules, players: usize) -> u8 {
    let (table, mut lanes, mut seen) = (Table::new(rules.board()), Lanes::new(), 0);
    (0..LANES).for_each(|lane| lanes.restart(lane, &table, players, 9, lane as u64));
    let mut games: Vec<_> = (0..LANES)
        .step_by(5)
        .map(|lane| (lane, Game::new(rules.clone(), players).unwrap()))
        .collect();
    while !games.is_empty() {
        let (seats, squares, waits, turns) = (lanes.seat, lanes.squares, lanes.waits, lanes.turns);
        lanes.step(&table, players, MAX_THROWS);
        let step = &lanes.last;
        games.retain_mut(|(lane, game)| {
            let (lane, seat) = (*lane, usize::from(seats[*lane]));
            if step.threw[lane] != 0 || step.ending[lane] == ending::UNFINISHED {
                assert_eq!((game.to_move(), game.turns()), (Some(seat), turns[lane]), "{rules:?}");
                for piece in 0..players {
                    let owner = (seat + piece) % players;
                    assert_eq!(
                        game.positions()[owner],
                        u32::from(squares[piece][lane]),
                        "{rules:?}"
                    );
                    assert_eq!(game.waits()[owner].0, waits[piece][lane], "{rules:?}");
                }
            }
            if step.threw[lane] != 0 {
                let roll = table.classes[step.entry[lane] as usize % table.classes.len()].roll;
                let (mut moved, mut displaced) = (false, 0);
                for event in game.apply(roll).unwrap() {
                    match event {
                        Event::Moved { seat: other, cause: MoveCause::Swap, .. } => {
                            displaced = (other + players - seat) % players;
                        }
                        Event::Moved { .. } => moved = true,
                        _ => {}
                    }
                }
                assert_eq!(
                    (moved, displaced),
                    (step.moved[lane] != 0, step.displaced[lane].into()),
                    "{rules:?}"
                );
            }
            match step.ending[lane] {
                0 => return true,
                ending::WON => assert_eq!(game.winner(), Some(seat), "{rules:?}"),
                ending::DRAW => assert_eq!(game.status(), Status::Draw, "{rules:?}"),
                _ => assert_eq!(game.throws(), u64::from(MAX_THROWS), "{rules:?}"),
            }
            assert_eq!(game.throws(), u64::from(lanes.throws[lane]));
            seen |= step.ending[lane];
            false
        });
    }
    seen
}

#[test]
fn the_lanes_play_as_the_engine_does() {
    let (mut rng, mut seen) = (seeded_rng(5), 0);
    for name in Rules::editions() {
        (2..=6).for_each(|players| seen |= compare(&Rules::edition(name).unwrap(), players));
    }
    for (players, rules) in (1..=8).cycle().zip((0..400).filter_map(|_| crowded_board(&mut rng))) {
        seen |= compare(&rules, players);
    }
    assert_eq!(seen, ending::WON | ending::DRAW | ending::UNFINISHED);
}

#[test]
fn every_processor_counts_the_same() {
    let (rules, control) = (Rules::classic().amend().ante(1).build().unwrap(), Control::default());
    let table = Table::new(rules.board());
    let queue = || Queue::new(&table, 4, 1000, 1, 0..2000);
    let (first, second, nothing) = (queue(), queue(), Counts::new(4, true, Some(64), true));
    let baseline = Runner::new(&first, nothing.clone(), &control).run(Baseline).unwrap();
    assert_eq!(baseline.wins.iter().sum::<u64>(), 2000);
    assert_eq!(processor::run(Runner::new(&second, nothing, &control)).unwrap(), baseline);
}
