//! High Card's menu, and the screens between it and the table.

use super::pieces::Fan;
use super::setup::HighCardSetup;
use crate::storage::Slot;
use crate::storage::Store;
use crate::ui::components::{Button, Headline, LinkButton, Panel, Stage};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::people::{Chooser, PersonForm, Subject};
use crate::ui::play::SetupProps;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Menu,
    GuestNotice,
    Setup,
    Goodbye,
}

#[component]
pub fn Menu(props: &SetupProps) -> Html {
    let app = use_app();
    let is_direct = props.quick_start() || props.query.get("friends").is_some();
    let screen = use_state(|| if is_direct { Screen::Setup } else { Screen::Menu });
    let (editing, roster) = (use_state(|| None::<Subject>), use_store(Store::roster));
    let to = |next| {
        let screen = screen.setter();
        Callback::from(move |()| screen.set(next))
    };
    let set_editing = editing.setter();
    let edit = Callback::from(move |form| set_editing.set(form));
    let player = app.player.clone();
    let register = edit.reform(move |()| Some(Subject::Register(player.clone())));
    let (is_guest, name) = (app.player.is_guest(), app.player.first_name());
    let add = if is_guest { register.clone() } else { edit.reform(|()| Some(Subject::New)) };
    let on_close = {
        let screen = screen.clone();
        edit.reform(move |saved| {
            if saved && *screen == Screen::GuestNotice {
                screen.set(Screen::Setup);
            }
            None
        })
    };

    let (title, detail, actions) = match *screen {
        Screen::Setup => {
            return html! { <HighCardSetup setup={props.clone()} back={to(Screen::Menu)} /> };
        }
        Screen::Menu => (
            "High Card",
            "Choose Play for Classic or Tactics.",
            html! {
                <div class="menu">
                    <Button label="Enter player's information" shortcut="1" onclick={add} />
                    <Button
                        label="Play"
                        shortcut="2"
                        primary=true
                        onclick={to(if app.player.details.person().is_some() { Screen::Setup } else { Screen::GuestNotice })}
                    />
                    <Button label="Exit" shortcut="3" onclick={to(Screen::Goodbye)} />
                </div>
            },
        ),
        Screen::GuestNotice => (
            if is_guest { "Playing as a guest" } else { "Not on the scoreboard yet" },
            "Wins go on the scoreboard once you register a first name, last name and country.",
            html! {
                <>
                    <Button label={format!("Continue as {}", if is_guest { "guest" } else { name })} primary=true onclick={to(Screen::Setup)} />
                    <Button label="Register" onclick={register} />
                </>
            },
        ),
        Screen::Goodbye => (
            "Goodbye",
            "Thank you for playing.",
            html! { <LinkButton label="Back to the lobby" href="#/" primary=true /> },
        ),
    };
    let side = html! {
        <Panel title="Scores">
            <p class="note">{ "Register your name, and your wins go on the scoreboard." }</p>
            <LinkButton label="See all scores" href="#/scoreboard" />
        </Panel>
    };
    html! {
        <Stage slot={Slot::HighCard} {actions} {side}>
            <div class="middle">
                if roster.active().count() == 1 { <Fan /> }
                <Headline {title} {detail} />
                if *screen == Screen::Menu {
                    if !props.query.is_empty() && props.query.get("resume").is_none() {
                        <p class="odds">
                            { "Your link has set up a game. Choose Play to see it." }
                        </p>
                    }
                    if roster.active().count() > 1 {
                        <Chooser on_edit={edit.reform(Some)} />
                    }
                }
            </div>
            if let Some(subject) = (*editing).clone() {
                <PersonForm for_scoreboard={!matches!(subject, Subject::Correct(_))} {subject} {on_close} />
            }
        </Stage>
    }
}
