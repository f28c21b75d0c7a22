use super::{ScoreGrid, board_name};
use crate::engine::high_card::HighCard;
use crate::storage::SavedGame;
use crate::storage::results::scoreboard::{Board, has_win, read_scoreboard};
use crate::ui::components::{Button, Panel};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::people::{PersonForm, Subject};
use yew::prelude::*;

const TOP: usize = 5;
const GUEST: &str = "A guest’s win doesn’t go on the scoreboard.";

#[derive(Properties, PartialEq)]
pub struct TopFiveProps {
    pub game: SavedGame,
}

/// The best rows of a finished game's board, and what became of its own score.
#[component]
pub fn TopFive(TopFiveProps { game }: &TopFiveProps) -> Html {
    let (app, registering) = (use_app(), use_state(|| None::<Subject>));
    let (mut scores, roster) = use_store(|store| (read_scoreboard(store), store.roster()));
    let Some(cards) = game.record.game().get::<HighCard>() else {
        return Html::default();
    };
    let board = Board::from(cards.settings());
    scores.retain(|row| row.win.board == board);
    let has_human_winner = cards.winners().iter().any(|seat| cards.humans().contains(seat));
    let note = match scores.iter().position(|row| row.is_of(&game.id)) {
        Some(place) => format!("This game is number {} on the scoreboard.", place + 1),
        None if !has_human_winner => "Only a win goes on the scoreboard.".to_owned(),
        None if cards.hinted() => "A win with hints doesn’t go on the scoreboard.".to_owned(),
        None if !game.counts => {
            "These cards had been played here before, so this win doesn’t go on the scoreboard."
                .to_owned()
        }
        None => GUEST.to_owned(),
    };
    scores.truncate(TOP);

    // Each winner whose row is stored, but not shown until they register.
    let winners =
        game.owners.iter().zip(cards.humans()).filter(|(id, _)| has_win(&app.store, &game.id, id));
    let offers = winners.filter_map(|(id, &seat)| match (roster.owner(id), &cards.names()[seat]) {
        (None, name) => Some((
            format!("{name} is not registered, so the win is not on the scoreboard."),
            format!("Register {name}"),
            Subject::Friend { id: id.clone(), name: name.clone() },
        )),
        (Some(guest), _) if guest.person.is_none() && guest == roster.current() => {
            Some((GUEST.to_owned(), "Register and keep it".to_owned(), Subject::New))
        }
        _ => None,
    });
    let offers: Vec<_> = offers.collect();
    let set_registering = registering.setter();
    let open = Callback::from(move |subject| set_registering.set(subject));
    html! {
        <>
            if let Some(subject) = (*registering).clone() {
                <PersonForm {subject} on_close={open.reform(|_| None)} />
            }
            for (reason, label, subject) in offers.iter().cloned() {
                <div class="offer">
                    <p>{ reason }</p>
                    <Button {label} onclick={open.reform(move |()| Some(subject.clone()))} />
                </div>
            }
            if offers.is_empty() && (has_human_winner || !scores.is_empty()) {
                <p class="note">{ note }</p>
            }
            if !scores.is_empty() {
                <Panel title={format!("Top five · {}", board_name(board))}>
                    <ScoreGrid {scores} marked={game.id.clone()} />
                </Panel>
            }
        </>
    }
}
