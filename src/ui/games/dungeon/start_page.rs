//! The depths, and the monsters and treasures that the player has met.

use super::{address, art, status};
use crate::engine::dungeon::monster::Monster;
use crate::engine::dungeon::treasure::Treasure;
use crate::engine::dungeon::{Depth, Origin};
use crate::storage::Slot;
use crate::storage::results::runs::Runs;
use crate::ui::components::{Headline, LinkButton, Mood, Panel, Stage};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::words::count;
use yew::prelude::*;

#[component]
pub fn StartPage() -> Html {
    let app = use_app();
    let runs = use_store(|store| Runs::of(store, &app.player));
    // The links name a seed, as one without would carry on with a run in progress.
    let seed = Origin::Seed(*use_memo((), |()| (app.random)()));
    let (today, deepest) = (Origin::Date(app.today), runs.deepest());
    let is_today_new = !runs.has_entered(today, Depth::Cellar);
    let depth = |depth: Depth| {
        let ((name, rule), wins) = (depth.rule(), runs.wins(depth));
        let title = format!("{depth}. {name}");
        html! {
            <li>
                if depth <= deepest {
                    <a href={address(seed, depth)}>{ title }</a>
                    <p class="note">{ rule }{ (wins > 0).then(|| format!(" {}.", count(wins, "win"))) }</p>
                } else {
                    <p class="note">{ format!("{title}: win at depth {} to open it.", depth.number() - 1) }</p>
                }
            </li>
        }
    };
    let monsters: Vec<Html> = Monster::ALL
        .iter()
        .filter(|&&it| runs.has_met(it))
        .map(|&it| status::entry(art::face(it, Mood::Neutral), it.name(), it.pattern()))
        .collect();
    let treasures: Vec<Html> =
        Treasure::ALL.into_iter().filter(|&it| runs.has_seen(it)).map(status::treasure).collect();
    let met = |kind: &str, things: Vec<Html>, all: usize| {
        html! {
            <Panel title={format!("{kind} met: {} of {all}", things.len())}><ul class="things">{ for things }</ul></Panel>
        }
    };
    let side = html! {
        <>{ met("Monsters", monsters, Monster::ALL.len()) }{ met("Treasures", treasures, Treasure::ALL.len()) }</>
    };
    let actions = html! {
        <>
            <LinkButton label="Today’s dungeon" primary={is_today_new} href={address(today, Depth::Cellar)} />
            <LinkButton label="Another dungeon" primary={!is_today_new} href={address(seed, deepest)} />
        </>
    };
    html! {
        <Stage slot={Slot::Dungeon} {actions} {side}>
            <Headline title="Five depths" detail="Each adds one rule to those above it." />
            <div class="panel"><ul class="ways depths">{ for Depth::ALL.map(depth) }</ul></div>
        </Stage>
    }
}
