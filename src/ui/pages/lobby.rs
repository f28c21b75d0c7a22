use crate::browser::page;
use crate::engine::Money;
use crate::storage::Slot;
use crate::ui::env::Env;
use crate::ui::words::count;
use yew::prelude::*;

/// What is live in the lobby, put into the places that `index.html` leaves for it.
pub fn lobby(env: &Env) -> Html {
    let portal = |slot: Slot| {
        let host = page::find(&format!("#live-{}", slot.word()))?;
        Some(create_portal(label(env, slot)?.into(), host.into()))
    };
    Slot::ALL
        .into_iter()
        .map(|slot| portal(slot).unwrap_or_default())
        .collect()
}

fn label(env: &Env, slot: Slot) -> Option<String> {
    let Some(game) = env.on_table(slot).map(|game| game.summary) else {
        let streak = (slot == Slot::Daily).then(|| env.store.streak(env.today()))?;
        return (streak > 0).then(|| count(streak, "day") + " running");
    };
    Some(match slot {
        _ if game.verdict.is_some() => "See the result".to_owned(),
        Slot::PointMatch => format!("Continue · {}", Money::new(game.score)),
        Slot::Daily => "Continue".to_owned(),
        _ => format!("Continue · round {}", game.progress + 1),
    })
}
