//! The end of a game: everyone's standing, and what to do next.

use super::pieces::{portrait, shown_name};
use super::top_five::TopFive;
use super::{look::look, new_game, speech, table};
use crate::engine::coach::card_name;
use crate::engine::high_card::{HighCard, Level, Mode, Settings, who_wins};
use crate::engine::{Game, Verdict, prize::amount};
use crate::storage::SavedGame;
use crate::storage::Slot;
use crate::ui::Query;
use crate::ui::components::{Button, Headline, Mood, RankedPlayer, Standings};
use crate::ui::context::use_app;
use crate::ui::play::{Celebration, Ending, EndingProps};
use yew::prelude::*;

/// Whether you took each hand of the latest round.
pub fn hands_taken(game: &HighCard) -> Vec<bool> {
    let view = game.view(game.your_seat());
    let winners = view.plays().chunks(game.names().len()).filter_map(who_wins);
    winners.map(|winner| winner.seat() == game.your_seat()).collect()
}

/// The result of a finished `game`, with `more` under the standings.
pub fn outcome(game: &HighCard, more: &Html) -> Html {
    let (title, detail) = speech::result(game);
    let totals = game.points();
    let standing = |(seat, &total): (usize, &i32)| {
        let mood = match total {
            _ if totals.iter().all(|&other| other <= total) => Mood::Pleased,
            _ if totals.iter().all(|&other| other >= total) => Mood::Glum,
            _ => Mood::Neutral,
        };
        RankedPlayer {
            portrait: portrait(game, seat, mood),
            name: shown_name(game, seat).into(),
            score: total.into(),
            figure: amount(total),
            yours: game.humans() == [seat],
        }
    };
    let settings = game.settings();
    let is_one_round =
        settings.rounds().get() == 1 && settings.players().hands() > 1 && game.humans().len() == 1;
    html! {
        <div class="felt outcome" role="region" aria-label="Result" tabindex="0">
            <Headline {title} {detail} />
            if is_one_round {
                { look(game).winnings(game) }
            }
            if totals.len() > Standings::MOST_IN_ONE_COLUMN {
                { more.clone() }
            }
            <Standings rows={totals.iter().enumerate().map(standing).collect::<Vec<_>>()} />
            if totals.len() <= Standings::MOST_IN_ONE_COLUMN {
                { more.clone() }
            }
            if let Some(last) = who_wins(game.hand_won()) {
                <p class="note">
                    { format!("{} took the last hand, with the {}.", speech::name(game, last.seat()), card_name(last.card())) }
                </p>
            }
        </div>
    }
}

/// What an ending adds to the result of its game.
pub struct Extras {
    /// Shown with the standings.
    pub details: Html,
    /// How much is made of it, if it was a win.
    pub celebration: Celebration,
    pub primary: Html,
    pub secondary: Html,
}

pub fn ending(
    props: &EndingProps,
    Extras { details, celebration, primary, secondary }: Extras,
) -> Ending {
    let game = props.game.record.game().get::<HighCard>();
    let table =
        game.map(|game| table::parts(game, &props.table_props, details)).unwrap_or_default();
    Ending {
        table,
        celebration: (game.and_then(super::verdict) == Some(Verdict::Won)).then_some(celebration),
        primary,
        secondary,
    }
}

/// The buttons and details at the end of a game. If it was started from the menu, the main button
/// returns there. Otherwise it starts another game.
pub fn extras(props: &EndingProps) -> Extras {
    let game = props.game;
    let goes_on = game.quick_start || game.has_friends();
    let again = props.play_again(goes_on, new_game::rematch);
    let back =
        html! { <Button label="Back to the menu" primary={!goes_on} onclick={props.on_leave} /> };
    let details = html! {
        <>
            <NextLevel game={game.clone()} on_start={props.on_start} />
            <TopFive game={game.clone()} />
        </>
    };
    let (primary, secondary) = if goes_on { (again, back) } else { (back, again) };
    let is_skill = super::with_choices(&game.record.game().setup()).is_some();
    let celebration = if is_skill { Celebration::Earned } else { Celebration::Lucky };
    Extras { details, celebration, primary, secondary }
}

#[derive(Properties, PartialEq)]
struct NextLevelProps {
    game: SavedGame,
    on_start: Callback<SavedGame>,
}

/// After a win, a button that starts a game against stronger opponents.
#[component]
fn NextLevel(NextLevelProps { game, on_start }: &NextLevelProps) -> Html {
    let app = use_app();
    let won = game.record.game().get::<HighCard>().filter(|it| it.outcome() == Some(Verdict::Won));
    let Some(settings) = won.map(HighCard::settings).filter(|it| it.friends().is_empty()) else {
        return Html::default();
    };
    let (level, how) = match settings.mode().level() {
        Some(Level::Casual) => {
            (Level::Steady, "Steady opponents are harder: they don’t waste cards.")
        }
        Some(Level::Steady) => (Level::Sharp, "Sharp opponents are the hardest: they think ahead."),
        _ => return Html::default(),
    };
    let (players, rounds, quick_start) = (settings.players(), settings.rounds(), game.quick_start);
    let onclick = on_start.reform(move |()| {
        let choices = Query::parse("mode=tactics")
            .with("players", &players)
            .with("rounds", &rounds)
            .with("level", &level.word());
        app.store.remember_choices(Slot::HighCard, &choices.to_string());
        let settings = Settings::new((app.random)(), players, rounds, Mode::Tactics(level));
        SavedGame { quick_start, ..new_game::new_game(&app, settings, true) }
    });
    html! {
        <div class="offer">
            <p>{ how }</p>
            <Button label={format!("Next level: {}", level.word())} {onclick} />
        </div>
    }
}
