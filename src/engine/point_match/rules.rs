//! What each move does, and when it is allowed.

use super::{Bet, Event, GOAL, Mode, Move, OPENING_MONEY, Phase, Settings, Sitting};
use super::{play_game, roll_dice, transcript};
use crate::engine::random::Purpose;
use crate::engine::{Game, IllegalMove, Stream, Turn, Verdict};
use std::cmp::Ordering;

impl Game for Sitting {
    type Settings = Settings;
    type Move = Move;
    type Event = Event;

    fn start(settings: Settings) -> Self {
        Self {
            settings,
            phase: Phase::Betting,
            bet: Bet::NONE,
            rolls: Vec::new(),
            revealed: 0,
            games: Vec::new(),
            hinted_after: None,
        }
    }

    fn turn(&self) -> Turn<Move> {
        match self.phase {
            Phase::Finished => Turn::Over,
            Phase::Rolling if self.revealed % 2 == 1 => Turn::Forced(Move::Roll),
            Phase::Decided if self.must_end() => Turn::Forced(Move::Finish),
            _ => Turn::Yours,
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let bets = (self.phase == Phase::Betting).then(|| Bet::most(self.money()).and_below());
        [Move::Roll, Move::Quit, Move::Another, Move::Finish, Move::Hint]
            .into_iter()
            .filter(|&next| self.allows(next))
            .chain(bets.into_iter().flatten().map(Move::Bet))
    }

    fn apply(&mut self, next: Move) -> Result<Vec<Event>, IllegalMove> {
        self.check(next)?;
        Ok(match next {
            Move::Bet(bet) => {
                let number = self.games.len() + 1;
                let mut stream = Stream::of(self.settings.seed().into(), Purpose::Dice, number);
                let (_, rolls) = play_game(|| roll_dice(&mut stream));
                vec![self.stake(bet, rolls)]
            }
            Move::Roll => {
                let roll = self.rolls[self.revealed];
                self.revealed += 1;
                let mut events = vec![Event::Rolled(roll)];
                events.extend(roll.outcome().map(|_| self.settle(Some(roll))));
                events
            }
            Move::Quit => vec![self.settle(None)],
            Move::Another => {
                (self.phase, self.revealed) = (Phase::Betting, 0);
                vec![Event::BetsOpened]
            }
            Move::Finish => {
                self.phase = Phase::Finished;
                vec![Event::Finished]
            }
            Move::Hint => {
                self.hinted_after = Some(self.games.len());
                vec![Event::Hinted]
            }
        })
    }

    fn outcome(&self) -> Option<Verdict> {
        (self.phase == Phase::Finished).then(|| match self.settings.mode() {
            Mode::Challenge if self.money() >= GOAL => Verdict::Won,
            Mode::Challenge => Verdict::Lost,
            Mode::Classic => match self.money().cmp(&OPENING_MONEY) {
                Ordering::Greater => Verdict::Won,
                Ordering::Equal => Verdict::Even,
                Ordering::Less => Verdict::Lost,
            },
        })
    }

    fn heading(&self) -> String {
        transcript::heading(self)
    }

    fn transcribe(&self, event: &Event, out: &mut String) {
        transcript::write(self, *event, out);
    }
}
