use super::{ScoreGrid, board_name};
use crate::engine::high_card::{HighCard, declare_winner};
use crate::storage::SavedGame;
use crate::storage::high_card::{Board, keep_score, read_scoreboard};
use crate::ui::components::{Button, Panel};
use crate::ui::context::use_app;
use crate::ui::hooks::use_stored;
use crate::ui::people::PersonForm;
use yew::prelude::*;

const TOP: usize = 5;

#[derive(Properties, PartialEq)]
pub struct TopFiveProps {
    pub game: SavedGame,
}

/// The best rows of a finished game's board, and what became of its own score.
#[component]
pub fn TopFive(TopFiveProps { game }: &TopFiveProps) -> Html {
    let (app, registering) = (use_app(), use_state(|| false));
    let (rows, read_again) = use_stored(|| read_scoreboard(&app.store));
    let Some(cards) = game.record.game().get::<HighCard>() else {
        return Html::default();
    };
    let board = Board::from(cards.settings());
    let mut scores: Vec<_> = rows.iter().filter(|row| row.board == board).cloned().collect();
    let is_guest = app.store.owner(&game.owner).person.is_none();
    let winners = declare_winner(cards.totals());
    let (is_won, is_anyones) = (
        winners.contains(&cards.your_seat()),
        winners.iter().any(|seat| cards.humans().contains(seat)),
    );
    let could_keep =
        is_guest && is_won && game.counts && !cards.hinted() && app.player.is(&game.owner);
    let note = match scores.iter().position(|row| row.is_of(&game.id)) {
        Some(place) => format!("This game is number {} on the scoreboard.", place + 1),
        None if is_guest && !board.with_friends => "A guest’s score is not recorded.".to_owned(),
        None if !is_anyones => "Only a win earns a row.".to_owned(),
        None if cards.hinted() => "A game with hints earns no row.".to_owned(),
        None if !game.counts => {
            "This seed had been played here before, so it earns no row.".to_owned()
        }
        None => "Only a registered winner earns a row.".to_owned(),
    };
    scores.truncate(TOP);

    let on_close = {
        let (store, game, registering) = (app.store.clone(), game.clone(), registering.setter());
        let rounds = cards.rounds_finished();
        read_again.reform(move |saved| {
            if saved {
                keep_score(&store, &game, rounds);
            }
            registering.set(false);
        })
    };
    html! {
        <>
            if *registering {
                <PersonForm {on_close} />
            }
            if could_keep {
                <div class="offer">
                    <p>{ &note }</p>
                    <Button label="Register and keep it" onclick={move |()| registering.set(true)} />
                </div>
            }
            // Someone who came in one tap has no use for an empty board.
            if !(game.one_tap && scores.is_empty()) {
                <Panel title={format!("Top five · {}", board_name(board))}>
                    if scores.is_empty() {
                        <p>{ "No scores yet." }</p>
                    } else {
                        <ScoreGrid {scores} marked={game.id.clone()} />
                    }
                    if !could_keep {
                        <p class="note">{ &note }</p>
                    }
                </Panel>
            }
        </>
    }
}
