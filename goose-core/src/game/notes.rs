//! The rarer events of an input, kept in little room and without an allocator.

use crate::{
    engine::{Cause, Event, EventKind, FlatEvent, MoveCause, PaymentCause},
    seat::MAX_PLAYERS,
    tokens::Tokens,
    word::Word,
};

/// Of a longer chain, the last of these leads straight to its end.
pub(super) const MAX_PLACINGS: u8 = 7;

/// Beside its placings a move has at most ten, and one for each piece that it frees by passing.
const MAX_NOTES: usize = MAX_PLACINGS as usize + 10 + (MAX_PLAYERS - 2);

/// Any larger, it would be copied by a call, and a throw would take a third longer.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Notes {
    notes: [Note; MAX_NOTES],
    /// An input tells of each of these at most once. The amounts are by cause, and one
    /// that is received stands in the place of the ante.
    amounts: [u32; PaymentCause::ALL.len()],
    card: u16,
    pool: Tokens,
}

/// The small fields of a flat event. Those that no kind has together share their place.
#[derive(Clone, Copy)]
struct Note {
    kind: EventKind,
    /// The cause's number times [`MAX_PLAYERS`], plus the seat.
    cause_and_seat: u8,
    from_or_square_or_place: u8,
    to_or_by_or_turns_or_deck: u8,
}

const _: () = assert!(size_of::<Notes>() <= 128);

impl Notes {
    pub const NONE: Self = {
        let (kind, cause_and_seat) = (EventKind::PoolCarried, 0);
        let note =
            Note { kind, cause_and_seat, from_or_square_or_place: 0, to_or_by_or_turns_or_deck: 0 };
        Self { notes: [note; MAX_NOTES], amounts: [0; PaymentCause::ALL.len()], card: 0, pool: 0 }
    };

    #[inline(always)]
    pub fn set(&mut self, number: u8, event: Event) {
        #[rustfmt::skip]
        let FlatEvent {
            kind, seat, cause, from, square, place, to, by, turns, deck, amount, card, pool, roll: _,
        } = event.into();
        let cause = match cause {
            Some(Cause::Move(cause)) => cause as u8,
            Some(Cause::Payment(cause)) => cause as u8,
            None => 0,
        };
        if let Some(amount) = amount {
            self.amounts[usize::from(cause)] = amount as u32;
        }
        self.card = card.map_or(self.card, |card| card as u16);
        self.pool = pool.unwrap_or(self.pool);
        let small = |count: usize| count as u32;
        self.notes[usize::from(number)] = Note {
            kind,
            cause_and_seat: cause * MAX_PLAYERS as u8 + seat as u8,
            from_or_square_or_place: from.or(square).or(place.map(small)).unwrap_or(0) as u8,
            to_or_by_or_turns_or_deck: to.or(turns).or(by.or(deck).map(small)).unwrap_or(0) as u8,
        };
    }

    /// It takes a copy, since lending out a part of `Events` would keep all of it out of registers.
    #[inline(never)]
    pub fn get(self, number: u8) -> Option<Event> {
        let note = self.notes[usize::from(number)];
        let (first, second) = (note.from_or_square_or_place, note.to_or_by_or_turns_or_deck);
        let both = usize::from(note.cause_and_seat);
        let (cause, seat) = (both / MAX_PLAYERS, both % MAX_PLAYERS);
        // Every field that may be meant is filled. The kind says which are.
        let flat = FlatEvent {
            kind: note.kind,
            seat,
            roll: None,
            cause: Some(match note.kind {
                EventKind::Paid => Cause::Payment(PaymentCause::ALL[cause]),
                _ => Cause::Move(MoveCause::ALL[cause]),
            }),
            from: Some(first.into()),
            square: Some(first.into()),
            place: Some(first.into()),
            to: Some(second.into()),
            by: Some(second.into()),
            turns: (second > 0).then_some(second.into()),
            deck: Some(second.into()),
            amount: self.amounts.get(cause).map(|&amount| amount.into()),
            card: Some(self.card.into()),
            pool: Some(self.pool),
        };
        flat.event()
    }
}
