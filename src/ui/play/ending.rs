//! What a finished game offers.

use super::live::LiveProps;
use super::share;
use crate::engine::Setup;
use crate::engine::coach::Reviewer;
use crate::engine::high_card::Origin;
use crate::storage::SavedGame;
use crate::ui::env::Env;
use crate::ui::high_card::{daily_result, top_five};
use crate::ui::widgets::{all, button, link, next_button};
use yew::prelude::*;

/// What goes on the felt, in place of the controls, and at the side.
pub fn of(env: &Env, game: &SavedGame, props: &LiveProps) -> [Html; 3] {
    let (setup, leave) = (game.record.game().setup(), props.on_leave.clone());
    let again = {
        let (env, setup) = (env.clone(), setup.clone());
        let fresh = move |()| env.new_game(setup.reseeded((env.random)()), true);
        props.on_start.reform(fresh)
    };
    let replay = format!("#/replay?id={}", game.id);
    let look_back = match Reviewer::applies_to(&setup) {
        true => link("Review", &format!("{replay}&review=1")),
        false => link("Replay", &replay),
    };
    let (extra, first, second) = match &setup {
        Setup::HighCard(settings) => match settings.origin() {
            Origin::Daily(daily) => (
                daily_result(env, daily.date(), Some(&game.id)),
                next_button("More deals", leave),
                Html::default(),
            ),
            Origin::Seed(_) => (
                top_five(env, game, settings.into()),
                next_button("Back to the menu", leave),
                button("Play again", again),
            ),
        },
        _ => (
            Html::default(),
            next_button("Play again", again),
            button("New set-up", leave),
        ),
    };
    let share = share::panel(&game.record, game.person.as_ref());
    [extra, all([first, second, look_back]), share]
}
