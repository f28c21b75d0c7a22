//! Sets one choice against the best that could have been made in its place.

use super::decision::{Choice, Decision};
use super::fault::{Fault, Purse};
use super::{bet_fault, card_fault};
use crate::engine::high_card::players::{Analysis, Evaluation, bits};
use crate::engine::high_card::{Card, HighCard, View};
use crate::engine::point_match::{self, Bet, EQUAL, Move, Outcome, Phase, Sitting, Strategy};
use crate::engine::{AnyGame, Game, Playback, Turn};

/// An estimated cost only counts as a mistake above this many standard errors. This is more than
/// the usual 2, because taking the best of several estimates overstates it, and because the sampled
/// deals are not independent.
const STANDARD_ERRORS: f64 = 4.0;
/// The smallest margin of error, in hands. The standard error does not cover a wrong guess about
/// how the opponents play.
const LEAST_NOISE: f64 = 0.15;

/// Works out a [`Decision`] for any choice, made or not, a slice at a time.
///
/// It finds what a review would have, had that been the choice.
#[derive(Debug)]
pub struct Judge(Case);

#[derive(Debug)]
enum Case {
    Weighing(CardCase),
    Settled(Decision),
}

impl Judge {
    /// Starts on `choice` at the cursor of `table`, or gives `None` if it can't be chosen there.
    pub fn new(table: &Playback, choice: Choice) -> Option<Self> {
        let case = match (table.game(), choice) {
            (AnyGame::HighCard(game), Choice::Card(card)) => {
                Case::Weighing(CardCase::new(game, table.cursor(), card)?)
            }
            (AnyGame::PointMatch(sitting), _) => {
                let strategy = Strategy::solve();
                Case::Settled(in_challenge(&strategy, sitting, table.cursor(), choice)?)
            }
            _ => return None,
        };
        Some(Self(case))
    }

    /// Does one slice of work, and returns the decision once it is judged.
    pub fn work(&mut self) -> Option<Decision> {
        match &mut self.0 {
            Case::Weighing(case) => case.work(),
            Case::Settled(decision) => Some(*decision),
        }
    }
}

/// The comparison of one card with the best card, which may take several steps.
#[derive(Debug)]
pub(super) struct CardCase {
    view: View,
    card: Card,
    cursor: usize,
    hinted: bool,
    hands_won: u8,
    analysis: Analysis,
}

impl CardCase {
    /// Starts on `card`, played after `cursor` moves. Returns `None` if the current player can't
    /// choose that card.
    pub(super) fn new(game: &HighCard, cursor: usize, card: Card) -> Option<Self> {
        let view = game.view(game.to_play()?);
        if bits::hand(&view) & bits::bit(card) == 0 {
            return None;
        }
        Some(Self {
            card,
            cursor,
            hinted: game.hint_showing(),
            hands_won: *game.scores(game.round()).get(view.seat())?,
            analysis: Analysis::new(&view, game.search_stream(), Some(card)),
            view,
        })
    }

    pub(super) fn work(&mut self) -> Option<Decision> {
        let Evaluation { best, value, cost, error } = self.analysis.work()?;
        let noise = error.map(|error| LEAST_NOISE.max(STANDARD_ERRORS * error));
        let fault = card_fault::find(&self.view, self.card, best);
        Some(Decision {
            cursor: self.cursor,
            number: self.view.plays().len() / self.view.players().get() + 1,
            chosen: Choice::Card(self.card),
            best: Choice::Card(if cost > 0.0 { best } else { self.card }),
            prospect: f64::from(self.hands_won) + value,
            cost,
            noise,
            fault: fault.filter(|_| cost > noise.unwrap_or_default()),
            hinted: self.hinted,
        })
    }
}

/// Compares `chosen` with the best choice in `sitting`, which is the game after `cursor` moves.
/// Returns `None` unless it is a Challenge in which that choice is allowed now.
pub(super) fn in_challenge(
    strategy: &Strategy,
    sitting: &Sitting,
    cursor: usize,
    chosen: Choice,
) -> Option<Decision> {
    if sitting.settings().mode() != point_match::Mode::Challenge || sitting.turn() != Turn::Yours {
        return None;
    }
    let (money, games) = (sitting.money(), sitting.games_left());
    let (prospect, best_bet) = (strategy.chance(sitting), strategy.best_bet(money, games));
    let rolling = sitting.phase() == Phase::Rolling;
    // The chance of the goal after this choice, and the mistake to report if that is below the
    // best.
    let (chance, fault) = match chosen {
        Choice::Bet(bet) if !rolling && bet <= Bet::most(money) => (
            strategy.chance_betting(money, games, bet),
            Some(bet_fault::find(strategy, sitting, bet, best_bet)),
        ),
        Choice::Roll if rolling => (prospect, None),
        Choice::Quit if rolling => (
            bet_fault::after(strategy, sitting, sitting.bet(), Outcome::Lost).chance,
            Some(Fault::Quit {
                stake: sitting.bet().amount(),
                winning: point_match::chance(sitting.rolls().last()),
            }),
        ),
        Choice::GiveUp if sitting.allows(Move::Finish) => {
            let purse = Purse { money, games, chance: prospect };
            (0.0, Some(Fault::GaveUp(purse)))
        }
        _ => return None,
    };
    let cost = Some(prospect - chance).filter(|&cost| cost > EQUAL);
    Some(Decision {
        cursor,
        number: sitting.games().len() + 1,
        chosen,
        best: match cost {
            None => chosen,
            Some(_) if rolling => Choice::Roll,
            Some(_) => Choice::Bet(best_bet),
        },
        prospect,
        cost: cost.unwrap_or_default(),
        noise: None,
        fault: cost.and(fault),
        hinted: sitting.hint_showing(),
    })
}
