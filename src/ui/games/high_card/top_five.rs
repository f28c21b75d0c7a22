use super::{ScoreGrid, board_name};
use crate::engine::high_card::HighCard;
use crate::storage::results::scoreboard::{Board, has_win, read_scoreboard};
use crate::storage::{Player, SavedGame, Store};
use crate::ui::components::{Button, Panel};
use crate::ui::hooks::use_store;
use crate::ui::people::{PersonForm, Subject};
use yew::prelude::*;

const TOP: usize = 5;

#[derive(Properties, PartialEq)]
pub struct TopFiveProps {
    pub game: SavedGame,
}

/// The best rows of a finished game's board, and what became of its own score.
#[component]
pub fn TopFive(TopFiveProps { game }: &TopFiveProps) -> Html {
    let (mut scores, unlisted) =
        use_store(|store| (read_scoreboard(store), unlisted_winners(store, game)));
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
        None => String::new(),
    };
    scores.truncate(TOP);
    html! {
        <>
            <WinOffers game={game.clone()} />
            if unlisted.is_empty() && (has_human_winner || !scores.is_empty()) {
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

/// Each player whose win in `game` is stored, but not shown until they have given all three details.
fn unlisted_winners(store: &Store, game: &SavedGame) -> Vec<Player> {
    let players = game.seats.iter().filter_map(|seat| seat.player.as_ref());
    let unlisted = players.filter(|it| it.is_active() && it.details.person().is_none());
    unlisted.filter(|player| has_win(store, &game.id, player)).cloned().collect()
}

/// For each winner of a game who is not on the scoreboard, an offer to register.
#[component]
pub fn WinOffers(TopFiveProps { game }: &TopFiveProps) -> Html {
    let (winners, registering) =
        (use_store(|store| unlisted_winners(store, game)), use_state(|| None));
    let set_registering = registering.setter();
    let open = Callback::from(move |subject| set_registering.set(subject));
    let offer = |winner: Player| {
        let (reason, label) = match winner.first_name() {
            _ if winner.is_guest() => (
                "A guest’s win doesn’t go on the scoreboard.".to_owned(),
                "Register and keep it".to_owned(),
            ),
            name => (
                format!("The scoreboard needs {name}’s last name and country."),
                format!("Register {name}"),
            ),
        };
        html! {
            <div class="offer">
                <p>{ reason }</p>
                <Button {label} onclick={open.reform(move |()| Some(Subject::Register(winner.clone())))} />
            </div>
        }
    };
    html! {
        <>
            if let Some(subject) = (*registering).clone() {
                <PersonForm {subject} for_scoreboard=true on_close={open.reform(|_| None)} />
            }
            { for winners.into_iter().map(offer) }
        </>
    }
}
