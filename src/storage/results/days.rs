//! The results that keep days: daily puzzles, and first tries at daily deals.

use super::daily::{FirstTry, daily_of};
use super::puzzles::{Stars, origin_of};
use crate::engine::Date;
use crate::engine::days::{Days, Now};
use crate::storage::games::SavedGame;
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Store, stored_text};

stored_text! {
    /// A marker that a result came after its day had closed. It is named by the time that is stored
    /// in that result, so it does not apply to an earlier result from another device.
    Late, "parlour.late.", 1, Player
}

/// Notes whether `game` has ended, at `now`, after its day closed. Call it before its result is stored.
pub fn note_if_late(store: &Store, game: &SavedGame, now: Now) {
    let setup = game.record.game().setup();
    let puzzle = origin_of(&setup).and_then(|origin| Some((origin.date()?, game.played)));
    let result = puzzle.or(daily_of(&setup).map(|daily| (daily.date(), game.started)));
    if let Some(((date, time), host)) = result.zip(game.host())
        && game.counts
        && game.is_over()
        && !now.open_days().contains(&date)
    {
        store.add(&owned_name(&time.to_string(), host.id()), Late(String::new()));
    }
}

/// The days of `player`, as of `now`.
pub fn days_of(store: &Store, player: &Player, now: Now) -> Days {
    let late: Vec<(String, Late)> = store.values_of(player);
    let puzzles = store.values_of::<Stars>(player).into_iter().map(|(date, it)| (date, it.0));
    let deals = store.values_of::<FirstTry>(player).into_iter();
    let deals = deals.filter_map(|(date, it)| it.score.map(|_| (date, it.started)));
    let (mut kept, mut practised) = (Vec::new(), Vec::new());
    for (date, time) in puzzles.chain(deals) {
        let is_late = late.iter().any(|(name, _)| name.parse() == Ok(time));
        if is_late { &mut practised } else { &mut kept }.extend(date.parse::<Date>());
    }
    Days::new(kept, practised, now)
}
