use super::{Bet, CHALLENGE_GAMES, GOAL, MOST_GAMES, Mode, OPENING_MONEY, Outcome, Roll};
use super::{Event, Move, Phase, Settings, Settled};
use crate::engine::{Game, IllegalMove, Money, Turn};

/// A run of Point Match games, with the money carried over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub(super) settings: Settings,
    pub(super) phase: Phase,
    pub(super) bet: Bet,
    /// Every roll of the current game. No choice can change the dice, so they are all generated
    /// when the bet is placed, and then revealed one at a time.
    pub(super) rolls: Vec<Roll>,
    pub(super) revealed: usize,
    pub(super) games: Vec<Settled>,
    /// The number of games that had ended when the latest hint was taken.
    pub(super) hinted_after: Option<usize>,
}

impl Sitting {
    /// The settings it was started with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The current phase.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Your money, including any that is bet on the current game.
    pub fn money(&self) -> Money {
        self.games.last().map_or(OPENING_MONEY, Settled::money)
    }

    /// The bet of the current game, or of the last one between games.
    pub fn bet(&self) -> Bet {
        self.bet
    }

    /// The rolls so far of the current or just decided game.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls[..self.revealed]
    }

    /// The games that have ended, first to last.
    pub fn games(&self) -> &[Settled] {
        &self.games
    }

    /// How many games ended with this `outcome`.
    pub fn count(&self, outcome: Outcome) -> usize {
        let ended_so = |game: &&Settled| game.outcome() == outcome;
        self.games.iter().filter(ended_so).count()
    }

    /// The number of games that can still be played, including one in progress.
    pub fn games_left(&self) -> usize {
        let most = match self.settings.mode() {
            Mode::Classic => MOST_GAMES,
            Mode::Challenge => CHALLENGE_GAMES,
        };
        most - self.games.len()
    }

    /// Whether a hint has been taken.
    pub fn hinted(&self) -> bool {
        self.hinted_after.is_some()
    }

    /// Whether a hint has been taken for the bet now to be made.
    pub fn hint_showing(&self) -> bool {
        self.phase == Phase::Betting && self.hinted_after == Some(self.games.len())
    }

    /// Whether the rules allow the move `next` now.
    pub fn allows(&self, next: Move) -> bool {
        self.check(next).is_ok()
    }

    pub(super) fn check(&self, next: Move) -> Result<(), IllegalMove> {
        let allowed = match (self.phase, next) {
            (Phase::Finished, _) => return Err(IllegalMove::GameOver),
            (Phase::Betting, Move::Bet(bet)) if bet > Bet::most(self.money()) => {
                return Err(IllegalMove::CannotAfford);
            }
            (Phase::Betting, Move::Bet(_)) | (Phase::Rolling, Move::Roll) => true,
            (Phase::Betting, Move::Hint) => {
                self.settings.mode() == Mode::Challenge && !self.hint_showing()
            }
            (Phase::Rolling, Move::Quit) => self.turn() == Turn::Yours,
            (Phase::Decided, Move::Another) => !self.must_end(),
            (Phase::Betting | Phase::Decided, Move::Finish) => !self.games.is_empty(),
            _ => false,
        };
        allowed.then_some(()).ok_or(IllegalMove::NotNow)
    }

    /// Whether the Challenge could still be won, by going all in and winning every game left.
    pub fn goal_in_reach(&self) -> bool {
        let all_in = |money, _| Bet::most(money).settle(money, Outcome::Won);
        (0..self.games_left().min(CHALLENGE_GAMES)).fold(self.money(), all_in) >= GOAL
    }

    /// Returns the transcript's sentence about how a finished Challenge ended, or `None` in
    /// Classic.
    pub(crate) fn challenge_ending(&self) -> Option<&'static str> {
        match self.settings.mode() {
            Mode::Classic => None,
            Mode::Challenge if self.money() >= GOAL => Some("You reached the goal!"),
            Mode::Challenge if self.goal_in_reach() => Some("You gave up the goal"),
            Mode::Challenge => Some("The goal is out of reach"),
        }
    }

    pub(super) fn must_end(&self) -> bool {
        match self.settings.mode() {
            Mode::Classic => self.games_left() == 0,
            Mode::Challenge => self.money() >= GOAL || !self.goal_in_reach(),
        }
    }

    /// Starts a game that will have these `rolls`.
    pub(crate) fn stake(&mut self, bet: Bet, rolls: Vec<Roll>) -> Event {
        (self.phase, self.bet, self.rolls, self.revealed) = (Phase::Rolling, bet, rolls, 0);
        Event::Staked(bet)
    }

    pub(super) fn settle(&mut self, decider: Option<Roll>) -> Event {
        let game = Settled::new(self.bet, decider, self.money());
        self.games.push(game);
        self.phase = Phase::Decided;
        Event::Settled(game)
    }
}
