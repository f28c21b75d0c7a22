use crate::ui::components::{Button, Dialog, Face, Headline, Page, Portal, Portrait};
use crate::ui::context::use_app;
use crate::ui::games;
use crate::ui::hooks::use_store;
use crate::ui::people::{Chooser, PersonForm, Subject};
use yew::prelude::*;

#[derive(Clone)]
enum Open {
    Nothing,
    Chooser,
    Form(Subject),
}

/// What is live in the lobby, put into the places that `index.html` leaves for it.
#[component]
pub fn Lobby() -> Html {
    let (app, open) = (use_app(), use_state(|| Open::Nothing));
    let cards = use_store(|_| games::ALL.iter().map(|game| game.lobby(&app)).collect::<Html>());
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
            { cards }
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
