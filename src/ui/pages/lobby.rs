use crate::engine::Money;
use crate::storage::results::tables::TableResults;
use crate::storage::{Slot, Store};
use crate::ui::components::{Face, Page, Portal, Portrait};
use crate::ui::context::use_app;
use crate::ui::games::high_card::daily::{self, DailyCard};
use crate::ui::games::{self, high_card, high_card::prizes, point_match, puzzle};
use crate::ui::hooks::use_store;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LobbyProps {
    /// Renders the dialog that asks who is playing, given the callback that closes it.
    pub player_dialog: Callback<Callback<()>, Html>,
}

/// The parts of the lobby that depend on what is stored. The rest of it is plain HTML in `index.html`.
#[component]
pub fn Lobby(props: &LobbyProps) -> Html {
    let (app, is_choosing) = (use_app(), use_state(|| false));
    let set_choosing = is_choosing.setter();
    let choose = Callback::from(move |open| set_choosing.set(open));
    let cards: Vec<_> = use_store(|store| {
        let slots = games::SLOTS
            .into_iter()
            .map(|info| info.slot)
            .filter(|&it| it != daily::SLOT && it != puzzle::SLOT && it != high_card::SLOT);
        slots.map(|slot| (slot, progress(store, slot))).collect()
    });
    let name = app.player.first_name().to_owned();
    html! {
        <>
            <Page title="" />
            <Portal host="live-player">
                <button
                    type="button"
                    class="link"
                    aria-label={format!("Playing as {name}. Change player")}
                    onclick={choose.reform(|_| true)}
                >
                    <Face of={Portrait::Person(name.clone().into())} />
                    <bdi translate="no">{ name }</bdi>
                </button>
            </Portal>
            <DailyCard />
            for (slot, progress) in cards {
                <Portal host={format!("live-{}", slot.0)}>{ progress }</Portal>
            }
            if *is_choosing {
                { props.player_dialog.emit(choose.reform(|()| false)) }
            }
        </>
    }
}

/// For the card of `slot`, how far the player's game in progress has got.
fn progress(store: &Store, slot: Slot) -> Option<String> {
    if slot == prizes::SLOT {
        let results = TableResults::of(store, &store.player());
        let table = results.current();
        return Some(match results.at(table) {
            (played, won @ 1..) => format!("You have won {won} of {played} at the last table."),
            _ => format!("Table {table} of 4, against {}.", prizes::names(table)),
        });
    }
    let game = store.in_progress(slot, &store.player())?;
    Some(match slot {
        point_match::SLOT => {
            format!("Continue · {}", Money::new(game.standing.score.unsigned_abs()))
        }
        _ => format!("Continue · round {}", game.standing.progress + 1),
    })
}
