//! Where a throw or a card leads a piece, other pieces aside.

use super::{
    event::MoveCause,
    plan::Step,
    walk::{Leg, Steps},
};
use crate::{
    board::{Board, Collision, Effect, Movement, Wait},
    square::Spot,
};

/// A move: some steps, and then the placings of the effects that act.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    pub steps: Steps,
    pub placings: Placings,
    pub end: Spot,
    /// What the last effect gives.
    pub wait: Wait,
    pub again: bool,
    pub deck: Option<u8>,
    /// What all the squares that act cost.
    pub fees: u32,
}

/// The first effect of a move, from which all its placings follow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placings {
    from: Spot,
    movement: Option<Movement>,
    /// Where `back` leads.
    back_to: Spot,
    /// Why the first placing is made.
    cause: MoveCause,
    /// How many squares act after the first effect.
    chained: u8,
}

impl Route {
    /// The route of a throw from `origin`, in a turn that began on `turn_start`. A step that moves
    /// nothing has an empty one.
    #[inline(always)]
    pub fn of_throw(board: &Board, origin: Spot, turn_start: Spot, step: Step) -> Self {
        let steps = match step {
            Step::By(by) => Steps::by(board, origin, by),
            Step::Land { on, total, cause } => Steps::landing(board, origin, on, total, cause),
            Step::FailedTry | Step::Cancelled => return Self::resting(Steps::none(origin)),
            Step::Back => {
                let back = Effect { movement: Some(Movement::Back), ..Effect::NONE };
                let route = Self::resting(Steps::none(origin));
                return route.acted_on(board, back, turn_start, MoveCause::Jump, false);
            }
        };
        let route = Self::resting(steps);
        if steps.overshot || !board.derived.acting.contains(steps.landing) {
            return route;
        }
        let cell = board.cell(steps.landing);
        let fees = route.fees + board.fee(steps.landing);
        Self { deck: cell.deck, fees, ..route }.acted_on(
            board,
            cell.effect,
            origin,
            MoveCause::Jump,
            board.chain,
        )
    }

    /// The route of a card that is taken on `square`, after a throw from `thrown_from`.
    pub fn of_card(board: &Board, square: Spot, thrown_from: Spot, card: Effect) -> Self {
        Self::resting(Steps::none(square)).acted_on(
            board,
            card,
            thrown_from,
            MoveCause::Card,
            board.chain,
        )
    }

    /// The route of an action on a piece on `square`. If it `lands`, its new square acts.
    pub fn of_action(board: &Board, square: Spot, effect: Effect, lands: bool) -> Self {
        Self::resting(Steps::none(square)).acted_on(board, effect, square, MoveCause::Action, lands)
    }

    /// Steps after which nothing acts.
    #[inline]
    fn resting(steps: Steps) -> Self {
        let (end, fees) = (steps.landing, steps.fees);
        let placings = Placings {
            from: end,
            movement: None,
            back_to: end,
            cause: MoveCause::Jump,
            chained: 0,
        };
        Self { steps, placings, end, wait: Wait::FREE, again: false, deck: None, fees }
    }

    /// Lets an effect act where the steps have ended and then, if it may `chain`, the squares on
    /// which the piece is placed.
    #[inline(always)]
    fn acted_on(
        mut self,
        board: &Board,
        mut effect: Effect,
        back_to: Spot,
        cause: MoveCause,
        mut chain: bool,
    ) -> Self {
        self.placings = Placings { movement: effect.movement, back_to, cause, ..self.placings };
        while let Some(movement) = effect.movement {
            self.end = self.placings.target(board, self.end, movement);
            let cell = board.cell(self.end);
            let goes_on = chain
                && movement != Movement::Back
                && effect.wait.is_free()
                && !effect.again
                && board.derived.acting.contains(self.end)
                && (cause == MoveCause::Jump || cell.deck.is_none());
            if !goes_on {
                break;
            }
            (effect, self.deck, chain) = (cell.effect, cell.deck, board.chain);
            self.fees += board.fee(self.end);
            self.placings.chained += 1;
        }
        Self { wait: effect.wait, again: effect.again, ..self }
    }

    /// Whether even the first step would have passed the finish.
    #[inline]
    pub fn is_void(&self) -> bool {
        self.steps.overshot && self.steps.walk.is_a_step_not_made()
    }

    /// What happens if another piece stands where it ends.
    #[inline]
    pub fn meeting(&self, board: &Board) -> Collision {
        match board.collision_on(self.end) {
            Collision::Block if self.wait.is_held() => Collision::Share,
            collision => collision,
        }
    }
}

impl Placings {
    #[inline]
    fn target(&self, board: &Board, from: Spot, movement: Movement) -> Spot {
        match movement {
            Movement::To(to) => to,
            Movement::By(by) => {
                Spot::nearest(i32::from(from) + i32::from(by), board.start, board.finish)
            }
            Movement::Back => self.back_to,
        }
    }

    /// Visits the placings that take the piece to another square.
    #[inline]
    pub fn for_each(&self, board: &Board, mut visit: impl FnMut(Leg)) {
        let (mut from, mut next) = (self.from, self.movement);
        for number in 0..=self.chained {
            let Some(movement) = next else { break };
            let to = self.target(board, from, movement);
            let cause = match movement {
                Movement::Back => MoveCause::Back,
                _ if number == 0 => self.cause,
                _ => MoveCause::Jump,
            };
            if to != from {
                visit(Leg { from, to, cause });
            }
            (from, next) = (to, board.cell(to).effect.movement);
        }
    }
}
