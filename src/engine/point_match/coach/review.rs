//! Compares a player's decisions with the optimal strategy. The results are exact and quick to
//! compute, so all the work is done in one step.

use super::{Bankroll, BetMistake, hint::advised_bet, mistake};
use crate::engine::coach::{Choice, Decision, Judge, Mistake, Review, Reviewer};
use crate::engine::point_match::strategy::EQUAL;
use crate::engine::point_match::{self, Bet, Move, Outcome, Phase, Sitting, Strategy};
use crate::engine::{AnyGame, AnyMove, Game, Playback, Record, Turn};

/// Judges `choice` in `sitting`, which is the state after `cursor` moves. Returns `None` unless it is
/// a Challenge in which that choice is allowed now.
pub(crate) fn start_judging(sitting: &Sitting, cursor: usize, choice: Choice) -> Option<Judge> {
    let decision = compare(&Strategy::solve(), sitting, cursor, choice)?;
    Some(Judge::from_steps(move || Some(decision)))
}

/// Starts reviewing every bet, quit and early finish in `record`.
pub(crate) fn start_review(record: &Record) -> Reviewer {
    let mut playback = Playback::new(record);
    Reviewer::from_steps(move |record, review| {
        review_challenge(&mut playback, record, review);
        true
    })
}

fn review_challenge(playback: &mut Playback, record: &Record, review: &mut Review) {
    let strategy = Strategy::solve();
    while let AnyGame::PointMatch(before) = playback.game().clone()
        && let cursor = playback.cursor()
        && let Some(AnyMove::PointMatch(step)) = playback.step(record)
        && let AnyGame::PointMatch(after) = playback.game()
    {
        if cursor == 0 {
            review.baseline = strategy.chance(&before);
        }
        review.result = strategy.chance(after);
        let chosen = match step {
            Move::Bet(bet) => Choice::Bet(bet),
            Move::Quit => Choice::Quit,
            Move::Finish => Choice::GiveUp,
            _ => continue,
        };
        let decision = compare(&strategy, &before, cursor, chosen);
        review.decisions.extend(decision);
    }
}

/// Compares `chosen` with the best choice in `sitting`, which is the game after `cursor` moves.
/// Returns `None` unless it is a Challenge in which that choice is allowed now.
fn compare(
    strategy: &Strategy,
    sitting: &Sitting,
    cursor: usize,
    chosen: Choice,
) -> Option<Decision> {
    if sitting.settings().mode() != point_match::Mode::Challenge || sitting.turn() != Turn::Yours {
        return None;
    }
    let (money, games) = (sitting.money(), sitting.games_left());
    let (prospect, best_bet) = (strategy.chance(sitting), advised_bet(strategy, money, games));
    let rolling = sitting.phase() == Phase::Rolling;
    // The chance of the goal after this choice, and the mistake to report if that is below the
    // best.
    let (chance, mistake) = match chosen {
        Choice::Bet(bet) if !rolling && bet <= Bet::most(money) => (
            strategy.chance_betting(money, games, bet),
            Some(mistake::find(strategy, sitting, bet, best_bet)),
        ),
        Choice::Roll if rolling => (prospect, None),
        Choice::Quit if rolling => (
            mistake::after(strategy, sitting, sitting.bet(), Outcome::Lost).chance,
            Some(BetMistake::Quit {
                stake: sitting.bet().amount(),
                winning: point_match::chance(sitting.rolls().last()),
            }),
        ),
        Choice::GiveUp if sitting.allows(Move::Finish) => {
            let bankroll = Bankroll { money, games, chance: prospect };
            (0.0, Some(BetMistake::GaveUp(bankroll)))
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
        mistake: cost.and(mistake).map(Mistake::Bet),
        hinted: sitting.hint_showing(),
    })
}
