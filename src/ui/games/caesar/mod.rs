//! Dungeon Cube Caesar.

mod cipher;
mod figures;
mod setup;
mod speech;
mod table;
mod tiles;

use crate::browser::sound::Sound;
use crate::engine::caesar::{Caesar, Library, Name, Settings};
use crate::engine::{AnyGame, Game, Playback, Setup, Verdict};
use crate::storage::{Listing, Slot};
use crate::ui::Query;
use crate::ui::play::{GameUi, SetupProps, TableProps};
use crate::ui::words::count;
use setup::CaesarSetup;
use table::CaesarTable;
use yew::prelude::*;

pub struct CaesarUi;

impl GameUi for CaesarUi {
    fn slot(&self) -> Slot {
        setup::SLOT
    }

    fn title(&self) -> &'static str {
        "Dungeon Cube Caesar"
    }

    fn setup_page(&self, props: SetupProps) -> Html {
        html! { <CaesarSetup ..props /> }
    }

    fn table(&self, props: TableProps) -> Html {
        html! { <CaesarTable ..props /> }
    }

    fn announce(&self, shown: &Playback) -> Vec<String> {
        let events = shown.events().iter();
        events.filter_map(|event| speech::tell(shown.game().get()?, *event.get()?)).collect()
    }

    fn deal(&self, setup: &Setup) -> Query {
        let Some(settings) = setup.get::<Settings>() else {
            return Query::default();
        };
        let deal = Query::default().with("seed", &settings.seed()).with("dice", &settings.sides());
        match settings.library() {
            Library::Linux => deal,
            library => deal.with("library", &library.word()),
        }
    }

    fn deal_names(&self) -> &'static [&'static str] {
        &["seed", "dice", "library"]
    }

    fn figures(&self, game: &Listing) -> String {
        count(game.standing.progress as usize, "round")
    }

    fn sound(&self, _shown: &Playback) -> Option<Sound> {
        Some(Sound::Dice)
    }

    /// Between friends, somebody at the table has won.
    fn verdict(&self, game: &AnyGame) -> Option<Verdict> {
        let friend = game.get::<Caesar>()?.settings().friend();
        game.outcome().map(|verdict| friend.map_or(verdict, |_| Verdict::Won))
    }

    fn is_asked_for(&self, query: &Query, game: &Listing) -> bool {
        game.setup.get::<Settings>().is_some_and(|settings| {
            let whole = self.deal(&game.setup).with("library", &settings.library().word());
            let whole = whole.with("name", &settings.name().as_str());
            query.value("friend") == settings.friend().map_or("", Name::as_str)
                && query.agrees_with(&whole, &["seed", "dice", "library", "name"])
        })
    }

    fn as_friend(&self, game: &Listing, _number: usize) -> Option<Listing> {
        let mut theirs = game.clone();
        theirs.verdict =
            game.verdict.map(|it| if it == Verdict::Won { Verdict::Lost } else { Verdict::Won });
        Some(theirs)
    }

    fn short_title(&self) -> &'static str {
        "Cube Caesar"
    }

    fn describe(&self, setup: &Setup) -> String {
        let mut text = self.short_title().to_owned();
        if let Some(settings) = setup.get::<Settings>() {
            text += &format!(", {}", settings.sides());
            if settings.library() != Library::Linux {
                text += &format!(", {} dice", settings.library().system());
            }
            if let Some(friend) = settings.friend() {
                text += &format!(", {} against {}", settings.name().as_str(), friend.as_str());
            }
        }
        text
    }
}
