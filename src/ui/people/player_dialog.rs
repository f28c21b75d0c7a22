use super::{Chooser, PersonForm, Subject};
use crate::ui::components::{Button, Dialog, Headline};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PlayerDialogProps {
    pub on_close: Callback<()>,
}

/// The dialog that asks who is playing, and leads to the form that adds or corrects someone.
#[component]
pub fn PlayerDialog(PlayerDialogProps { on_close }: &PlayerDialogProps) -> Html {
    let editing = use_state(|| None::<Subject>);
    match (*editing).clone() {
        Some(subject) => html! { <PersonForm {subject} on_close={on_close.reform(drop)} /> },
        None => html! {
            <Dialog label="Who is playing?" {on_close}>
                <Headline title="Who is playing?" detail="Everyone has their own games, scores and streak." />
                <Chooser on_edit={move |subject| editing.set(Some(subject))} />
                <div class="row"><Button label="Done" class="button primary" onclick={on_close} /></div>
            </Dialog>
        },
    }
}
