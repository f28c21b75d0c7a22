//! The dungeon: five fights with Cube Caesar's dice, words and wheel.

mod art;
mod between;
mod contest;
mod ending;
mod fight;
mod page;
mod speech;
mod start_page;
mod status;
mod wheel;

pub use page::DungeonPage;
pub use start_page::StartPage;

use crate::browser::{clock, sound::Sound};
use crate::engine::dungeon::run::{Phase, ROOMS};
use crate::engine::dungeon::score::Score;
use crate::engine::dungeon::{Depth, Dungeon, Event, Origin, Settings};
use crate::engine::{Game, Playback, Setup};
use crate::storage::{Listing, SavedGame, Slot};
use crate::ui::context::AppContext;
use crate::ui::play::{Contest, Ending, EndingProps, GameUi, ResultsUi, SlotInfo, Step, Summary};
use crate::ui::play::{TableParts, TableProps, score_to_beat};
use crate::ui::{Query, words::count};
use yew::prelude::*;

pub static INFO: SlotInfo = SlotInfo {
    slot: Slot::Dungeon,
    title: "The dungeon",
    short_title: "Dungeon",
    deal_params: &["date", "seed", "depth"],
    asks_to_replace: true,
};

/// How long the piece travels, and the time between two hits, as in `styles/dungeon.css`.
const TRAVEL_MS: u32 = 420;
const HIT_MS: u32 = 130;
/// How long a fight's last round stays after its last hit.
const FALL_MS: u32 = 1000;

pub struct DungeonUi;

fn query_of(origin: Origin, depth: Depth) -> Query {
    match origin {
        Origin::Date(date) => Query::default().with("date", &date),
        Origin::Seed(seed) => Query::default().with("seed", &seed).with("depth", &depth),
    }
}

/// The URL hash that enters the dungeon of `origin` at `depth`.
fn address(origin: Origin, depth: Depth) -> String {
    format!("#/{}?{}&start=1", Slot::Dungeon.name(), query_of(origin, depth))
}

/// "Dungeon of 25 Dec 2026" or "Dungeon, depth 2", and whether it is a retry.
fn name_of(settings: &Settings) -> String {
    let retry = if settings.is_retry() { ", retry" } else { "" };
    match settings.origin() {
        Origin::Date(date) => format!("Dungeon of {}{retry}", clock::day_name(date)),
        Origin::Seed(_) => format!("Dungeon, depth {}{retry}", settings.depth()),
    }
}

fn caption(dungeon: &Dungeon, props: &TableProps) -> Html {
    let (run, settings) = (dungeon.run(), dungeon.settings());
    let round = dungeon.rounds() + u32::from(run.phase == Phase::Fight);
    let rival = props.controls.as_ref().and_then(|controls| controls.to_beat);
    let parts = [
        (run.depth > Depth::Cellar).then(|| run.depth.rule().0.to_owned()),
        settings.is_retry().then(|| "Retry".to_owned()),
        Some(format!("Room {} of {ROOMS} · Round {round}", run.room + 1)),
        rival.map(|rival| score_to_beat(&rival.name, &contest::figure(rival.score))),
    ];
    html! { <p class="caption">{ parts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</p> }
}

impl GameUi for DungeonUi {
    fn name(&self) -> &'static str {
        INFO.short_title
    }

    fn table(&self, props: &TableProps) -> TableParts {
        let Some(dungeon) = props.position.game().get::<Dungeon>() else {
            return TableParts::default();
        };
        let (run, cursor) = (dungeon.run(), props.position.cursor());
        let on_action = props.controls.as_ref().map(|controls| controls.on_action.clone());
        let scene = match run.phase {
            Phase::Outside => between::entrance(run),
            Phase::Treasure => between::treasures(run, cursor, on_action),
            Phase::Door => between::doors(run, cursor, on_action),
            _ => {
                html! { <fight::Fight dungeon={dungeon.clone()} {cursor} {on_action} is_teaching={props.is_teaching()} /> }
            }
        };
        TableParts {
            class: if props.controls.is_some() { "run playing" } else { "run" },
            board: html! { <>{ caption(dungeon, props) }{ scene }</> },
            panels: status::panel(run),
            ..TableParts::default()
        }
    }

    fn step(&self, shown: &Playback) -> Step {
        let Some(dungeon) = shown.game().get::<Dungeon>() else { return Step::default() };
        let event = shown.events().first().and_then(|event| event.get()).copied();
        let hits = dungeon.last_round().map_or(0, |round| round.hits().len());
        let sound = match (dungeon.last_round(), event) {
            (Some(round), _) => Some(Sound::Blow { hits, hurts: round.is_hurt }),
            (_, Some(Event::Entered)) => Some(Sound::Dice),
            (_, Some(Event::Took(_) | Event::Rested)) => Some(Sound::Chips),
            _ => dungeon.outcome().map(Sound::of_ending),
        };
        Step {
            announcement: event.map(|it| speech::announcement(dungeon, it)).unwrap_or_default(),
            sound,
            pause_ms: TRAVEL_MS + HIT_MS * hits as u32 + FALL_MS,
            next_moves: 1,
        }
    }

    fn deal(&self, setup: &Setup) -> Query {
        setup.get().map(|it: &Settings| query_of(it.origin(), it.depth())).unwrap_or_default()
    }

    fn describe(&self, setup: &Setup) -> String {
        setup.get().map(name_of).unwrap_or_default()
    }
}

impl ResultsUi for DungeonUi {
    fn summary(&self, game: &Listing, _seat: usize) -> Summary {
        let rounds = count(game.standing.progress as usize, "round");
        let figures = match Score::of(game.standing.score) {
            Score::Rounds(_) => rounds,
            Score::Room(room) => format!("Room {room}, {rounds}"),
        };
        Summary::new(game.verdict, figures)
    }

    fn share_text(&self, _app: &AppContext, game: &SavedGame) -> Option<String> {
        game.record.game().get().map(ending::share_text)
    }

    fn ending(&self, props: EndingProps) -> Ending {
        ending::ending(&props)
    }

    fn contest(&self, _setup: &Setup) -> Option<&'static Contest> {
        Some(&contest::CONTEST)
    }
}
