//! Dungeon Cube Caesar.

mod cipher;
mod figures;
mod people;
mod setup;
mod speech;
mod table;
mod tiles;

use crate::browser::sound::Sound;
use crate::engine::caesar::{Caesar, Library, Settings};
use crate::engine::{Game, Playback, Setup, Verdict};
use crate::storage::{Listing, Slot};
use crate::ui::Query;
use crate::ui::play::{
    Celebration, Ending, EndingProps, GameUi, ResultsUi, SlotInfo, Step, Summary,
};
use crate::ui::play::{TableParts, TableProps};
use crate::ui::words::count;

pub(super) use setup::CaesarSetup;
pub use setup::game;
pub(in crate::ui) use setup::quick_start;

pub static INFO: SlotInfo = SlotInfo {
    slot: Slot::Caesar,
    title: "Dungeon Cube Caesar",
    short_title: "Cube Caesar",
    deal_params: &["seed", "dice", "library"],
    asks_to_replace: true,
};

pub struct CaesarUi;

/// How `game` ended for the people at this device. Between friends, one of them has always won.
fn verdict(game: &Caesar) -> Option<Verdict> {
    game.outcome().map(|verdict| game.settings().friend().map_or(verdict, |_| Verdict::Won))
}

impl GameUi for CaesarUi {
    fn name(&self) -> &'static str {
        INFO.short_title
    }

    fn table(&self, props: &TableProps) -> TableParts {
        props.position.game().get().map(|game| table::parts(game, props)).unwrap_or_default()
    }

    fn step(&self, shown: &Playback) -> Step {
        let (game, events) = (shown.game().get(), shown.events().iter());
        Step {
            announcement: events
                .filter_map(|event| speech::announcement(game?, *event.get()?))
                .collect(),
            sound: Some(game.and_then(verdict).map_or(Sound::Dice, Sound::of_ending)),
            pause_ms: 650,
            next_moves: 1,
        }
    }

    fn deal(&self, setup: &Setup) -> Query {
        let deal = |it: &Settings| {
            let deal = Query::default().with("seed", &it.seed()).with("dice", &it.sides());
            deal.with("library", &it.library().word())
        };
        setup.get().map(deal).unwrap_or_default()
    }

    fn describe(&self, setup: &Setup) -> String {
        let mut text = self.name().to_owned();
        if let Some(settings) = setup.get::<Settings>() {
            let [first, second] = settings.sides().get();
            text += &format!(", dice with {first} and {second} sides");
            if settings.library() != Library::Linux {
                text += &format!(" as on {}", settings.library().system());
            }
            if let Some(friend) = settings.friend() {
                text += &format!(", {} against {}", settings.name().as_str(), friend.as_str());
            }
        }
        text
    }
}

impl ResultsUi for CaesarUi {
    fn summary(&self, game: &Listing, seat: usize) -> Summary {
        let is_host = seat == 0;
        let own =
            |hosts| if (hosts == Verdict::Won) == is_host { Verdict::Won } else { Verdict::Lost };
        Summary::new(game.verdict.map(own), count(game.standing.progress as usize, "round"))
    }

    fn ending(&self, props: EndingProps) -> Ending {
        let is_won = props.game.record.game().get().and_then(verdict) == Some(Verdict::Won);
        Ending::usual(&props, self.table(&props.table_props), is_won.then_some(Celebration::Lucky))
    }
}
