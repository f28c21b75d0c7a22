use crate::engine::Money;
use crate::storage::Slot;
use crate::ui::components::{Button, Dialog, Face, Headline, Page, Portal, Portrait};
use crate::ui::context::use_app;
use crate::ui::games::high_card::daily::{self, DailyCard};
use crate::ui::games::{self, point_match};
use crate::ui::hooks::use_store;
use crate::ui::people::{Chooser, PersonForm, Subject};
use yew::prelude::*;

#[derive(Clone)]
enum Open {
    Nothing,
    Chooser,
    Form(Subject),
}

/// The parts of the lobby that depend on what is stored. The rest of it is plain HTML in `index.html`.
#[component]
pub fn Lobby() -> Html {
    let (app, open) = (use_app(), use_state(|| Open::Nothing));
    let set_open = open.setter();
    let show = Callback::from(move |next| set_open.set(next));
    let (close, name) = (show.reform(|()| Open::Nothing), app.player.first_name().to_owned());
    html! {
        <>
            <Page title="" />
            <Portal host="live-player">
                <button
                    type="button"
                    class="link"
                    aria-label={format!("Playing as {name}. Change player")}
                    onclick={show.reform(|_| Open::Chooser)}
                >
                    <Face of={Portrait::Person(name.clone().into())} />
                    <bdi translate="no">{ name }</bdi>
                </button>
            </Portal>
            <DailyCard />
            for info in games::SLOTS.into_iter().filter(|info| info.slot != daily::SLOT) {
                <GameInProgress slot={info.slot} />
            }
            { match (*open).clone() {
                Open::Nothing => Html::default(),
                Open::Chooser => html! {
                    <Dialog label="Who is playing?" on_close={&close}>
                        <Headline title="Who is playing?" detail="Everyone has their own games, scores and streak." />
                        <Chooser on_edit={show.reform(Open::Form)} />
                        <div class="row"><Button label="Done" class="button primary" onclick={close} /></div>
                    </Dialog>
                },
                Open::Form(subject) => html! { <PersonForm {subject} on_close={close.reform(drop)} /> },
            } }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct GameInProgressProps {
    slot: Slot,
}

/// On a game's card, how far the player's game in progress has got.
#[component]
fn GameInProgress(&GameInProgressProps { slot }: &GameInProgressProps) -> Html {
    let game = use_store(|store| store.in_progress(slot, &store.player()));
    let progress = game.map(|game| match slot {
        point_match::SLOT => format!("Continue · {}", Money::new(game.standing.score)),
        _ => format!("Continue · round {}", game.standing.progress + 1),
    });
    html! { <Portal host={format!("live-{}", slot.0)}>{ progress }</Portal> }
}
