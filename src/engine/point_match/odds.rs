use super::duel::DIE_SIDES;
use super::{Outcome, Roll, Roller};
use crate::engine::Dice;

const THROWS: f64 = (DIE_SIDES * DIE_SIDES) as f64;

/// Returns the exact chance that you win a game after its `latest` roll. Pass `None` for a game
/// that has not started.
pub fn chance(latest: Option<&Roll>) -> f64 {
    let next = Dice::all(DIE_SIDES, DIE_SIDES).map(|dice| Roll::after(latest, dice));
    let Some(roll) = latest.filter(|roll| roll.outcome().is_some() || roll.number() > 1) else {
        return next.map(|roll| chance(Some(&roll))).sum::<f64>() / THROWS;
    };
    if let Some(outcome) = roll.outcome() {
        return f64::from(outcome == Outcome::Won);
    }
    // The point is fixed, so the sides differ only in who rolls next. That side wins with
    // probability w = wins + passes · (1 − w).
    let you_roll_next = roll.roller() == Roller::Computer;
    let (mut wins, mut passes) = (0.0, 0.0);
    for roll in next {
        match roll.outcome() {
            None => passes += 1.0,
            Some(outcome) => wins += f64::from((outcome == Outcome::Won) == you_roll_next),
        }
    }
    let next_wins = (wins + passes) / (THROWS + passes);
    if you_roll_next { next_wins } else { 1.0 - next_wins }
}
