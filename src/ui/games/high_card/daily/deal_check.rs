//! Checks on a daily deal that comes in a link.

use crate::engine::Setup;
use crate::engine::high_card::{Par, REVISION, Settings};
use crate::storage::results::daily::daily_of;
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::use_sliced;
use yew::prelude::*;

/// Whether the daily deal in a link is the real one for its date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DealCheck {
    Working,
    Passed,
    /// It is not, for this reason.
    Failed(&'static str),
}

/// Checks `setup`, which must not change between renders. Anything but a daily deal passes at once.
///
/// A par that was set by a different revision of the computer players can't be worked out again.
#[hook]
pub fn use_deal_check(setup: Option<&Setup>) -> DealCheck {
    let app = use_app();
    let daily = setup.and_then(daily_of);
    let revision = setup.and_then(Setup::get).map(Settings::revision);
    let to_check = daily.filter(|_| revision == Some(REVISION));
    let is_right = use_sliced(|| {
        let mut par = to_check.map(|daily| Par::new(daily.date()));
        Box::new(move || par.as_mut().map_or(Some(true), |par| Some(Some(par.work()?) == to_check)))
    });
    let latest = *app.time().open_days().end();
    match (daily, is_right.as_deref()) {
        (Some(daily), _) if daily.date() > latest => {
            DealCheck::Failed("Its deal is for a day that is still to come.")
        }
        (_, Some(false)) => DealCheck::Failed("It gives the wrong par for its day."),
        (_, None) if to_check.is_some() => DealCheck::Working,
        _ => DealCheck::Passed,
    }
}

/// The warning for someone who is about to watch a daily deal that they could still play first.
pub fn spoiler_warning(app: &AppContext, setup: &Setup) -> Option<&'static str> {
    let date = daily_of(setup)?.date();
    let is_unplayed =
        date >= *app.time().open_days().start() && !super::dealing::is_done(app, date);
    is_unplayed.then_some("You have not played this deal yet. Watching gives it away, so you may want to play it first.")
}
