//! The Share button of a finished game, and the dialog that it opens.

use super::ResultsUi;
use crate::browser::{address, files};
use crate::engine::{EntryError, Name, Record, validate_detail};
use crate::storage::results::matches::{entrant, match_at};
use crate::storage::{Details, Player, SavedGame, Slot};
use crate::ui::Query;
use crate::ui::components::{
    Button, CopyButton, Dialog, FormHandle, Keyboard, More, QrCode, TextField, use_form,
};
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::use_store;
use crate::ui::links::{self, LONGEST_LINK};
use std::rc::Rc;
use yew::prelude::*;

const SIGNATURE: &str = "signature";

/// The first name of each person in `game`, where they have one.
fn first_names(game: &SavedGame) -> Vec<Option<Name>> {
    game.seats.iter().map(|seat| seat.player.as_ref()?.details.texts()[0].parse().ok()).collect()
}

#[derive(Properties, PartialEq, Clone)]
pub struct ShareProps {
    pub game_ui: &'static dyn ResultsUi,
    pub record: Rc<Record>,
    /// The game, if it was played on this device.
    pub saved: Option<SavedGame>,
    #[prop_or("Share…")]
    pub label: &'static str,
    /// Whether it is the page's next step.
    #[prop_or_default]
    pub primary: bool,
}

#[component]
pub fn ShareButton(props: &ShareProps) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter();
    let open = Callback::from(move |open| set_open.set(open));
    html! {
        <>
            <Button label={props.label} primary={props.primary} onclick={open.reform(|()| true)} />
            if *is_open {
                <ShareDialog share={props.clone()} on_close={open.reform(|()| false)} />
            }
        </>
    }
}

/// The lines that go before the link.
fn message(app: &AppContext, ShareProps { game_ui, record, saved, .. }: &ShareProps) -> String {
    let (game, setup) = (record.game(), record.game().setup());
    let hinted = if game.hinted() { ", with hints" } else { "" };
    let score = |saved| {
        let scored = || Some((game_ui.contest(&setup)?.scored)(game.standing().score));
        let usual = || Some(format!("I {} in Parlour{hinted}. Can you beat that?", scored()?));
        game_ui.share_text(app, saved).or_else(usual)
    };
    let invitation = || format!("Try this game in Parlour: {}.", game_ui.describe(&setup));
    saved.as_ref().and_then(score).unwrap_or_else(invitation)
}

#[derive(Properties, PartialEq)]
struct ShareDialogProps {
    share: ShareProps,
    on_close: Callback<()>,
}

/// A message to copy or send, and each kind of link on its own.
#[component]
fn ShareDialog(ShareDialogProps { share, on_close }: &ShareDialogProps) -> Html {
    let (app, game_ui, setup) = (use_app(), share.game_ui, share.record.game().setup());
    let host = share.saved.as_ref().and_then(SavedGame::host);
    let sender = host.filter(|_| game_ui.contest(&setup).is_some());
    // The field stays while the dialog is open, though the guest has a name from its first letter.
    let asks_name = *use_memo((), |()| sender.is_some_and(Player::is_guest));
    let form =
        use_form(&|| Query::default().with(SIGNATURE, &app.store.signature()), &Query::default());
    let names = match asks_name {
        true => vec![first_name(form.get(SIGNATURE)).ok().and_then(|name| name.parse().ok())],
        false => share.saved.as_ref().map(first_names).unwrap_or_default(),
    };
    let in_match = use_store(|store| match_at(store, sender?, &setup));
    let beat = sender.map(|sender| {
        let hash = links::beat(&share.record, names[0].clone(), sender.id());
        let Some((mut played, deal)) = in_match.clone() else { return address::absolute(&hash) };
        // The name may have been given since the deal was played.
        let own = entrant(&played, sender).and_then(|own| Some((own.id.clone(), own.score(deal)?)));
        if let Some(((id, coins), name)) = own.zip(names[0].as_ref()) {
            played.add(&id, name.as_str(), deal, coins);
        }
        address::absolute(&links::with_match(&hash, &played))
    });
    let beat = beat.filter(|link| link.len() < LONGEST_LINK || in_match.is_some());
    let watch = address::absolute(&links::watch(&share.record, &names));
    let deal = game_ui.deal(&setup);
    let play = address::absolute(&links::play(Slot::of(&setup), &deal));
    let news = in_match.as_ref().filter(|it| it.0.entrants().len() > 1);
    let news = news
        .map(|(_, deal)| format!("Here is our Parlour match, with my score in deal {}.", deal + 1));
    let (message, link) =
        (news.unwrap_or_else(|| message(&app, share)), beat.as_ref().unwrap_or(&play).clone());
    let whole = format!("{message}\n{link}");
    let text = Callback::from(move |()| whole.clone());
    let seed = deal.get("seed").map(|seed| format!(" Its seed is {seed}.")).unwrap_or_default();
    html! {
        <Dialog label="Share" {on_close}>
            <div class="share">
                <div class="row title"><h2>{ "Share" }</h2><Button label="Close" onclick={on_close} /></div>
                <p class="message">{ message }<span translate="no">{ link }</span></p>
                if let Some(player) = sender.filter(|_| asks_name).cloned() {
                    <SignatureField {form} {player} />
                }
                if let Some(link) = beat.as_ref().filter(|_| in_match.is_some()) {
                    <QrCode text={link.clone()} />
                }
                <div class="row">
                    if files::can_share() {
                        <CopyButton label="Send with an app" primary=true shares=true {text} />
                    } else {
                        <CopyButton label="Copy" primary=true {text} />
                    }
                </div>
                <More>
                if let Some(href) = beat {
                    { shared_link("Beat this score", "A friend plays it, and you compare.", href) }
                }
                if watch.len() <= LONGEST_LINK {
                    { shared_link("Watch this game", "Shows every move.", watch) }
                } else {
                    <div class="row link-kind">
                        <p class="note">{ "This game is too long for a link. A friend can open its file in History." }</p>
                        <Button label="Download game file" onclick={move |()| files::download("parlour-game.txt", &watch)} />
                    </div>
                }
                { shared_link("Play this deal yourself", &format!("A friend gets the same game, with no score to beat.{seed}"), play) }
                </More>
            </div>
        </Dialog>
    }
}

fn shared_link(name: &'static str, meaning: &str, href: String) -> Html {
    let copied = href.clone();
    html! {
        <div class="row link-kind">
            <div><a {href}>{ name }</a><p class="note">{ meaning }</p></div>
            <CopyButton label="Copy link" name={format!("Copy link: {name}")} text={move |()| copied.clone()} />
        </div>
    }
}

/// The first word that was `typed`, or an empty string.
fn first_name(typed: &str) -> Result<String, EntryError> {
    typed.split_whitespace().next().map_or(Ok(String::new()), validate_detail)
}

#[derive(Properties, PartialEq)]
struct SignatureFieldProps {
    form: FormHandle,
    player: Player,
}

/// The field in which a guest gives their first name, to sign a link with.
#[component]
fn SignatureField(SignatureFieldProps { form, player }: &SignatureFieldProps) -> Html {
    let (app, player, typed) = (use_app(), player.clone(), first_name(form.get(SIGNATURE)));
    let roster = app.store.roster();
    let is_taken = {
        let player = player.clone();
        move |name: &str| roster.active().any(|it| !it.is(&player) && it.details.is_called(name))
    };
    let hint = match &typed {
        Ok(name) if !name.is_empty() && is_taken(name) => {
            "A player here has that name. It signs this link, and the game stays the guest’s."
        }
        _ => "Optional. Your friend sees it, and you play under it from now on.",
    };
    let oninput = move |event: InputEvent| {
        let typed = event.target_unchecked_into::<web_sys::HtmlInputElement>().value();
        // Whether two players are one person is asked in "Who is playing?", never guessed here.
        let name = first_name(&typed).ok().filter(|name| !is_taken(name)).unwrap_or_default();
        let details = Details::of_name(&name);
        // Without room the link is still signed, and the guest stays a guest.
        let _ = app.store.set_details(std::slice::from_ref(&player), details, (app.now)());
    };
    html! {
        <div {oninput}>
            <TextField
                form={form.clone()}
                name={SIGNATURE}
                label="Your first name"
                keyboard={Keyboard::Words("given-name")}
                error={typed.err()}
                {hint}
            />
        </div>
    }
}
