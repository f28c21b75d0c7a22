//! The end of a run: its rounds beside those of the shortest route found, and what to do next.

use super::{address, art, name_of, speech};
use crate::engine::Record;
use crate::engine::dungeon::route::RouteSearch;
use crate::engine::dungeon::run::{Phase, ROOMS};
use crate::engine::dungeon::{Depth, Dungeon, Origin};
use crate::storage::results::runs::Runs;
use crate::ui::components::{Headline, LinkButton, Mood};
use crate::ui::hooks::use_sliced;
use crate::ui::links;
use crate::ui::play::{Celebration, Ending, EndingProps, TableParts};
use yew::prelude::*;

pub fn ending(&EndingProps { services, game, .. }: &EndingProps) -> Ending {
    let Some(dungeon) = game.record.game().get::<Dungeon>() else {
        let (table, primary, secondary) = Default::default();
        return Ending { table, celebration: None, primary, secondary };
    };
    let (run, settings) = (dungeon.run(), dungeon.settings());
    let runs = Runs::of(&services.store, game.host().unwrap_or(&services.store.player()));
    let is_won = run.phase == Phase::Won;
    let deeper = run.depth.next().filter(|&next| is_won && next == runs.deepest());
    let detail = match deeper.map(Depth::rule) {
        Some((name, rule)) => format!("You have opened a harder depth, {name}. {rule}"),
        None if is_won => name_of(settings),
        None => format!("You fell in room {} of {ROOMS}. This dungeon can be won.", run.room + 1),
    };
    let board = html! {
        <div class="felt outcome" role="region" aria-label="Result" tabindex="0">
            { art::face(run.door.monster, if is_won { Mood::Glum } else { Mood::Pleased }) }
            <Headline title={speech::result(run)} {detail} />
            <Rooms dungeon={dungeon.clone()} />
            <a class="more-link" href="#/dungeon?setup=1">{ "Depths, monsters and treasures" }</a>
        </div>
    };
    let depth = deeper.unwrap_or(run.depth);
    let label = if deeper.is_some() { "Go deeper" } else { "Another dungeon" };
    let is_first_win = is_won && runs.wins(run.depth) == 1;
    Ending {
        table: TableParts { class: "run", board, ..TableParts::default() },
        celebration: is_won.then_some(if is_first_win {
            Celebration::Great
        } else {
            Celebration::Earned
        }),
        primary: html! { <LinkButton {label} primary=true href={format!("#/dungeon?depth={depth}&start=1")} /> },
        secondary: html! { <LinkButton label="Try again" href={address(settings.origin(), run.depth)} /> },
    }
}

#[derive(Properties, PartialEq)]
struct RoomsProps {
    dungeon: Dungeon,
}

/// The rounds in each room, and the shortest route once the search has found it again.
#[component]
fn Rooms(RoomsProps { dungeon }: &RoomsProps) -> Html {
    let (run, settings) = (dungeon.run(), *dungeon.settings());
    let route = use_sliced(|| {
        let mut search = RouteSearch::new(settings.start());
        Box::new(move || search.work())
    });
    let route = route.as_deref().and_then(Option::as_ref);
    let row = |name: &str, rounds: [u16; ROOMS], is_lost: bool| {
        html! {
            <tr>
                <th scope="row">{ name }</th>
                for rounds in rounds {
                    <td>{ if rounds > 0 { rounds.to_string() } else { "–".to_owned() } }</td>
                }
                <td>if is_lost { { "Lost" } } else { <b>{ rounds.iter().map(|&it| usize::from(it)).sum::<usize>() }</b> }</td>
            </tr>
        }
    };
    let href = route.map(|route| {
        let mut record = Record::new(settings.with_retry(false));
        route.moves.iter().for_each(|&step| drop(record.play(step)));
        links::watch(&record, &[])
    });
    let is_shorter = route
        .is_some_and(|it| run.phase == Phase::Won && run.total_rounds() < it.end.total_rounds());
    html! {
        <div class="rooms">
            <table aria-label="Rounds in each room">
                <thead>
                    <tr>
                        <th scope="col">{ "Rounds in room" }</th>
                        for room in 1..=ROOMS {
                            <th scope="col">{ room }</th>
                        }
                        <th scope="col">{ "All" }</th>
                    </tr>
                </thead>
                <tbody>
                    { row("You", run.rounds, run.phase == Phase::Lost) }
                    { row("Shortest found", route.map(|it| it.end.rounds).unwrap_or_default(), false) }
                </tbody>
            </table>
            <p class="detail">
                { if is_shorter { "You beat the computer, although it knew every die." } else { "The computer knew every die." } }
            </p>
            if let Some(href) = href {
                <LinkButton label="Watch that route" {href} />
            }
        </div>
    }
}

/// The result and the rounds in each room. It names no monster, treasure or move.
pub fn share_text(dungeon: &Dungeon) -> String {
    let (run, settings) = (dungeon.run(), dungeon.settings());
    let which = match settings.origin() {
        Origin::Date(date) => format!(" {date}"),
        Origin::Seed(_) => format!(", depth {}", run.depth),
    };
    let result = match run.phase {
        Phase::Won => format!("Won in {} rounds", run.total_rounds()),
        _ => format!("Fell in room {} of {ROOMS}", run.room + 1),
    };
    let rooms: Vec<String> = run.rounds[..=run.room].iter().map(u16::to_string).collect();
    let retry = if settings.is_retry() { ", on a retry" } else { "" };
    format!("Parlour dungeon{which}\n{result}{retry}\nRounds in each room: {}", rooms.join(", "))
}
