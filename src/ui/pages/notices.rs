use super::backup::download_backup;
use crate::storage::tidy;
use crate::ui::components::{Button, LinkButton};
use crate::ui::context::{Services, use_app};
use crate::ui::hooks::use_store;
use crate::ui::lazy::lazy_fn;
use crate::ui::words::count;
use yew::prelude::*;

const NEWER: &str = "newer";

lazy_fn! {
    static BACKUP_BUTTON: fn(Services) -> Html =
        |services| html! { <Button label="Download a backup" onclick={download_backup(&services)} /> },
        in pages;
}

/// What has gone wrong with storage, above every page.
#[component]
pub fn Notices() -> Html {
    let (app, problems) = (use_app(), use_store(|store| store.problems()));
    let store = app.store.clone();
    use_effect_with(problems, move |_| tidy(&store));
    let store = app.store.clone();
    let dismiss = move |()| match problems.damaged {
        0 => store.mark_seen(NEWER),
        _ => store.acknowledge_damage(),
    };
    let notice = |text: String, actions: Html| {
        html! {
            <div class="notice">
                <p>{ text }</p>
                { actions }
            </div>
        }
    };
    let dismiss = html! { <Button label="Dismiss" onclick={dismiss} /> };
    html! {
        <div role="alert" aria-live="assertive">
            if problems.blocked {
                { notice("This browser blocks site data, so nothing is being saved. You can still play.".into(), Html::default()) }
            }
            if problems.full {
                { notice("Storage is full, so your latest moves are not saved. Earlier games are safe.".into(), html! {
                    <>
                        { BACKUP_BUTTON.render(app.services.clone()) }
                        <LinkButton label="Make room" href="#/history" />
                    </>
                }) }
            }
            if problems.damaged > 0 {
                { notice(count(problems.damaged, "damaged save") + " could not be read: set aside, and kept in backups.", dismiss) }
            } else if problems.newer && !app.store.has_seen(NEWER) {
                { notice("Some saves are from a newer version of Parlour, and are left untouched.".into(), dismiss) }
            }
        </div>
    }
}
