use super::env::Env;
use super::pages::download_backup;
use super::widgets::{button, link};
use super::words::count;
use yew::prelude::*;

/// What has gone wrong with storage, above every page.
pub fn notices(env: &Env) -> Html {
    let trouble = env.store.trouble();
    let store = env.store.clone();
    let dismiss = button("Dismiss", Callback::from(move |()| store.acknowledge()));
    let backup = || button("Download a backup", download_backup(env));
    let mut notices = Vec::new();
    let mut add = |text: &str, actions: Vec<Html>| {
        notices.push(html! { <div class="notice"><p>{text}</p>{Html::from_iter(actions)}</div> });
    };
    if trouble.blocked {
        let text = "This browser blocks site data, so nothing is being saved. You can still play.";
        add(text, Vec::new());
    }
    if trouble.full {
        let text = "Storage is full, so your latest moves are not saved. Earlier games are safe.";
        add(text, vec![backup(), link("Make room", "#/history")]);
    }
    if trouble.damaged > 0 {
        let found = count(trouble.damaged, "damaged save");
        let text = format!("{found} could not be read: set aside, and kept in backups.");
        add(&text, vec![dismiss]);
    } else if trouble.newer {
        let text = "Some saves are from a newer version of Parlour, and are left untouched.";
        add(text, vec![dismiss]);
    }
    html! { <div role="alert">{Html::from_iter(notices)}</div> }
}
