//! A puzzle and the tries at it.

use super::swap::{Swap, best_after, best_swap, swaps};
use super::table::{Hand, Table};
use super::twist::Rule;
use super::{Deal, Settings, transcript};
use crate::engine::{Game, IllegalMove, Turn, Verdict};

/// This many hints give the whole answer, so another has nothing to add.
pub(crate) const HINTS_TO_ANSWER: u32 = 4;

/// A step of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Plays your card with this number. The opponents' cards follow from it.
    Play(u8),
    /// Gives the first card for the second, before the first hand of a puzzle with that twist.
    Swap(u8, u8),
    /// Takes back your latest card, which ends the try, or else your swap.
    Undo,
    /// Takes back all your cards before the last hand, which ends the try.
    Restart,
    /// Clears the table after a try that missed the goal.
    Retry,
    /// Records that you took a hint, which limits the puzzle to 1 star.
    Hint,
}

/// What a move caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A try's first hand was played. It may follow hands that were kept from the try before.
    TryBegan,
    /// A later hand of a try was played.
    HandPlayed,
    /// The last hand was played, whether or not it reached the goal.
    Finished,
    /// One or more cards were taken back.
    TookBack,
    /// A hint was taken.
    Hinted,
    /// Two cards were swapped.
    Swapped,
}

/// A puzzle in play. It is over only once it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    settings: Settings,
    goal: i32,
    swap: Option<Swap>,
    /// The deal after that swap.
    deal: Deal,
    hands: Vec<Hand>,
    /// The final total of each try that has ended, or `None` if a card was taken back.
    totals: Vec<Option<i32>>,
    /// The hands of the latest try in which a card was played.
    latest_try: Vec<Hand>,
    /// The latest swap made, even if it has been taken back.
    latest_swap: Option<Swap>,
    is_try_open: bool,
    hints: u32,
    is_hint_showing: bool,
}

impl Puzzle {
    /// The settings it was started with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The best total possible.
    pub fn goal(&self) -> i32 {
        self.goal
    }

    /// Your coins in this try. Under [`Twist::Help`](super::Twist::Help) it is your friend's, and under
    /// [`Twist::Level`](super::Twist::Level) the fewest coins that anyone has less the most.
    pub fn total(&self) -> i32 {
        self.table().total()
    }

    /// The number of the try on the table, from 1.
    pub fn try_number(&self) -> usize {
        self.totals.len() + usize::from(!self.is_finished())
    }

    /// 3, 2 or 1 for solving it on the first, second or a later try; 1 after a hint; 0 until then.
    pub fn stars(&self) -> u8 {
        match (self.outcome(), self.try_number(), self.hints) {
            (None, ..) => 0,
            (_, 1, 0) => 3,
            (_, 2, 0) => 2,
            _ => 1,
        }
    }

    /// The deal that is being played, after any swap.
    pub(crate) fn deal(&self) -> &Deal {
        &self.deal
    }

    pub(crate) fn swap(&self) -> Option<Swap> {
        self.swap
    }

    pub(crate) fn latest_swap(&self) -> Option<Swap> {
        self.latest_swap
    }

    pub(crate) fn awaits_swap(&self) -> bool {
        matches!(self.deal.rule, Rule::Swap(_)) && self.swap.is_none()
    }

    /// The hands on the table.
    pub(crate) fn hands(&self) -> &[Hand] {
        &self.hands
    }

    pub(crate) fn table(&self) -> Table {
        Table::after(self.deal(), &self.hands)
    }

    /// Whether every hand has been played.
    pub(crate) fn is_finished(&self) -> bool {
        self.hands.len() == self.deal().hands
    }

    pub(crate) fn totals(&self) -> &[Option<i32>] {
        &self.totals
    }

    pub(crate) fn latest_try(&self) -> &[Hand] {
        &self.latest_try
    }

    pub(crate) fn hints(&self) -> u32 {
        self.hints
    }

    /// Whether the latest move was a hint.
    pub(crate) fn is_hint_showing(&self) -> bool {
        self.is_hint_showing
    }

    /// The move that takes back every card, if any has been played.
    pub(crate) fn start_again(&self) -> Option<Move> {
        (!self.hands.is_empty() || self.swap.is_some())
            .then(|| if self.is_finished() { Move::Retry } else { Move::Restart })
    }

    pub(crate) fn allows(&self, next: Move) -> bool {
        self.outcome().is_none()
            && match next {
                Move::Play(card) => !self.awaits_swap() && self.table().cards[0].has(card),
                Move::Swap(given, taken) => {
                    self.awaits_swap() && swaps(&self.deal).contains(&[given, taken])
                }
                Move::Undo => self.start_again().is_some(),
                Move::Restart | Move::Retry => self.start_again() == Some(next),
                Move::Hint => self.hints < HINTS_TO_ANSWER || !self.is_hint_showing,
            }
    }

    fn play(&mut self, card: u8) -> Vec<Event> {
        let mut events = vec![if self.is_try_open { Event::HandPlayed } else { Event::TryBegan }];
        self.hands.push(self.table().hand_with(self.deal(), card));
        self.latest_try = self.hands.clone();
        self.is_try_open = !self.is_finished();
        if self.is_finished() {
            self.totals.push(Some(self.total()));
            events.push(Event::Finished);
        }
        events
    }

    fn set_swap(&mut self, swap: Option<Swap>) {
        let dealt = *self.settings.deal();
        (self.swap, self.deal) = (swap, swap.map_or(dealt, |swap| dealt.swapped(swap)));
        if swap.is_some() && swap != self.latest_swap {
            (self.latest_swap, self.latest_try) = (swap, Vec::new());
        }
    }

    /// Keeps this many `hands`. With `None` the swap is taken back too.
    fn take_back_to(&mut self, hands: Option<usize>) -> Event {
        if std::mem::take(&mut self.is_try_open) {
            self.totals.push(None);
        }
        self.hands.truncate(hands.unwrap_or(0));
        self.set_swap(hands.and(self.swap));
        Event::TookBack
    }
}

impl Game for Puzzle {
    type Settings = Settings;
    type Move = Move;
    type Event = Event;

    fn start(settings: Settings) -> Self {
        Self {
            goal: best_after(settings.deal(), best_swap(settings.deal())),
            swap: None,
            deal: *settings.deal(),
            latest_swap: None,
            settings,
            hands: Vec::new(),
            totals: Vec::new(),
            latest_try: Vec::new(),
            is_try_open: false,
            hints: 0,
            is_hint_showing: false,
        }
    }

    fn turn(&self) -> Turn<Move> {
        if self.outcome().is_some() { Turn::Over } else { Turn::Yours }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let others = [Move::Undo, Move::Restart, Move::Retry, Move::Hint];
        let swaps = swaps(&self.deal).into_iter().map(|[given, taken]| Move::Swap(given, taken));
        self.table().cards[0]
            .map(Move::Play)
            .chain(swaps)
            .chain(others)
            .filter(|&next| self.allows(next))
    }

    fn apply(&mut self, next: Move) -> Result<Vec<Event>, IllegalMove> {
        if !self.allows(next) {
            return Err(match next {
                _ if self.outcome().is_some() => IllegalMove::GameOver,
                Move::Play(_) if !self.awaits_swap() => IllegalMove::CardNotHeld,
                _ => IllegalMove::NotNow,
            });
        }
        self.is_hint_showing = next == Move::Hint;
        Ok(match next {
            Move::Play(card) => self.play(card),
            Move::Swap(given, taken) => {
                self.set_swap(Some([given, taken]));
                vec![Event::Swapped]
            }
            Move::Undo => vec![self.take_back_to(self.hands.len().checked_sub(1))],
            Move::Restart | Move::Retry => vec![self.take_back_to(None)],
            Move::Hint => {
                self.hints += 1;
                vec![Event::Hinted]
            }
        })
    }

    fn outcome(&self) -> Option<Verdict> {
        (self.totals.last() == Some(&Some(self.goal))).then_some(Verdict::Won)
    }

    fn heading(&self) -> String {
        transcript::heading(self)
    }

    fn transcribe(&self, event: &Event, out: &mut String) {
        transcript::write(self, *event, out);
    }
}
