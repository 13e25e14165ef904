//! Simulated annealing over arrangements, each judged by playing it.

use rand_core::Rng;

use super::{arrangement::Arrangement, cost::cost};
use crate::{
    analysis::{
        error::AnalysisError,
        simulate::{Simulation, Simulator},
        workers::Control,
    },
    game::Game,
    rng::{SeededRng, seeded_rng},
    rules::Rules,
};

/// A part of the search. Each goes on from the best of the last, with more games and less daring.
struct Stage {
    steps: u32,
    games: u64,
    /// By about how much a step may raise the cost, at first. It falls to nothing.
    heat: f64,
}

const STAGES: [Stage; 3] = [
    Stage { steps: 900, games: 1024, heat: 0.12 },
    Stage { steps: 500, games: 4096, heat: 0.02 },
    Stage { steps: 300, games: 32_768, heat: 0.0 },
];

/// A neighbour first plays this part of its games, and the rest only if it is not clearly worse.
const TRIAL_PART: u64 = 8;
/// About the error of a cost, times the root of the number of games.
const NOISE: f64 = 3.0;
const CONFIRMING_GAMES: u64 = 100_000;

pub(super) struct Search<'a, 'c> {
    players: usize,
    wish: f64,
    rng: SeededRng,
    /// The dice of this stage. All its boards get the same, so that they compare more closely.
    dice: u64,
    confirming_dice: u64,
    control: &'a Control<'c>,
}

#[derive(Clone)]
struct Judged<'r> {
    arrangement: Arrangement<'r>,
    rules: Rules,
    cost: f64,
}

impl<'a, 'c> Search<'a, 'c> {
    pub fn new(players: usize, wish: f64, seed: u64, control: &'a Control<'c>) -> Self {
        Self { players, wish, rng: seeded_rng(seed), dice: 0, confirming_dice: seed, control }
    }

    pub fn best<'r>(
        &mut self,
        given: &Arrangement<'r>,
        rules: &Rules,
    ) -> Result<(Arrangement<'r>, Rules), AnalysisError> {
        let given = Judged { arrangement: given.clone(), rules: rules.clone(), cost: 0.0 };
        let mut best = given.clone();
        for (number, stage) in STAGES.iter().enumerate() {
            self.dice = self.rng.next_u64();
            // Few games can flatter a board, so the given one competes again in each stage.
            let (found, given) =
                (self.judge(best, stage.games)?, self.judge(given.clone(), stage.games)?);
            best =
                self.anneal(if given.cost <= found.cost { given } else { found }, stage, number)?;
        }
        Ok((best.arrangement, best.rules))
    }

    /// Plays a board for its report.
    pub fn confirm(&self, rules: &Rules) -> Result<Simulation, AnalysisError> {
        let simulator = Simulator::new().seed(self.confirming_dice).games(CONFIRMING_GAMES);
        self.play(rules, simulator.max_throws(self.max_throws().max(10_000)))
    }

    fn anneal<'r>(
        &mut self,
        mut present: Judged<'r>,
        stage: &Stage,
        number: usize,
    ) -> Result<Judged<'r>, AnalysisError> {
        let (mut best, trial_games) = (present.clone(), (stage.games / TRIAL_PART).max(256));
        for step in 0..stage.steps {
            let done = f64::from(step) / f64::from(stage.steps);
            self.control.report((number as f64 + done) / (STAGES.len() as f64 + 0.1));
            self.control.check()?;
            let Some(arrangement) = present.arrangement.neighbour(&mut self.rng) else { continue };
            let Some(rules) = arrangement.rules() else { continue };
            let luck = -libm::log((f64::from(self.rng.next_u32()) + 1.0) / 4_294_967_296.0);
            let bar = present.cost + stage.heat * (1.0 - done) * luck;

            let trial = self.judge(Judged { arrangement, rules, cost: 0.0 }, trial_games)?;
            if trial.cost > bar + NOISE / libm::sqrt(trial_games as f64) {
                continue;
            }
            let neighbour = self.judge(trial, stage.games)?;
            if neighbour.cost < best.cost {
                best = neighbour.clone();
            }
            if neighbour.cost < bar {
                present = neighbour;
            }
        }
        Ok(best)
    }

    fn judge<'r>(&self, board: Judged<'r>, games: u64) -> Result<Judged<'r>, AnalysisError> {
        let simulator = Simulator::new().seed(self.dice).games(games).max_throws(self.max_throws());
        let games = self.play(&board.rules, simulator)?;
        Ok(Judged { cost: cost(&board.arrangement, &games, self.wish), ..board })
    }

    /// A game that outlasts this is a fault however long it would go on.
    fn max_throws(&self) -> u64 {
        (12.0 * self.wish) as u64 + 500
    }

    fn play(&self, rules: &Rules, simulator: Simulator<'_>) -> Result<Simulation, AnalysisError> {
        simulator.simulate_within(&Game::new(rules.clone(), self.players)?, self.control)
    }
}
