//! Point Match, and its Challenge.

mod bet_form;
mod chips;
mod contest;
mod figures;
mod review;
mod rolls;
mod setup;
mod speech;
mod strip;
mod table;

use crate::browser::sound::Sound;
use crate::engine::point_match::{Bet, Event, Mode, Move, Phase, Settings, Sitting};
use crate::engine::{AnyGame, AnyMove, Money, Playback, Setup};
use crate::storage::{Listing, Slot, Store};
use crate::ui::Query;
use crate::ui::play::{Confirmation, Contest, GameUi, ReviewStyle, SetupProps, TableProps};
use crate::ui::words::count;
use setup::PointMatchSetup;
use table::PointMatchTable;
use yew::prelude::*;

const QUIT: Confirmation = Confirmation {
    question: "Quit this game?",
    detail: "Quitting loses the game, and your bet with it.",
    yes: "Yes, quit",
};

const GIVE_UP: Confirmation = Confirmation {
    question: "Give up the Challenge?",
    detail: "The goal is still in reach. Finishing now counts as a loss.",
    yes: "Yes, give up",
};

pub struct PointMatchUi;

fn is_challenge(setup: &Setup) -> bool {
    setup.get::<Settings>().is_some_and(|it| it.mode() == Mode::Challenge)
}

fn phase(shown: &Playback) -> Option<Phase> {
    shown.game().get().map(Sitting::phase)
}

impl GameUi for PointMatchUi {
    fn slot(&self) -> Slot {
        setup::SLOT
    }

    fn title(&self) -> &'static str {
        "Point Match"
    }

    fn setup_page(&self, props: SetupProps) -> Html {
        html! { <PointMatchSetup ..props /> }
    }

    fn table(&self, props: TableProps) -> Html {
        html! { <PointMatchTable ..props /> }
    }

    fn announce(&self, shown: &Playback) -> Vec<String> {
        let events = shown.events().iter();
        events.filter_map(|event| speech::tell(shown.game().get()?, *event.get()?)).collect()
    }

    fn deal(&self, setup: &Setup) -> Query {
        let deal = |it: &Settings| {
            Query::default().with("seed", &it.seed()).with("mode", &it.mode().word())
        };
        setup.get().map(deal).unwrap_or_default()
    }

    fn deal_names(&self) -> &'static [&'static str] {
        &["seed", "mode"]
    }

    fn figures(&self, game: &Listing) -> String {
        format!("{} after {}", self.progress(game), count(game.standing.progress as usize, "game"))
    }

    fn sound(&self, shown: &Playback) -> Option<Sound> {
        match shown.events().first()?.get()? {
            Event::Rolled(_) => Some(Sound::Dice),
            Event::Staked(Bet::NONE) => None,
            Event::Staked(_) | Event::Settled(_) => Some(Sound::Chips),
            _ => None,
        }
    }

    fn dwell_ms(&self, shown: &Playback) -> u32 {
        if self.is_pause(shown) { 1600 } else { 900 }
    }

    fn is_pause(&self, shown: &Playback) -> bool {
        phase(shown) == Some(Phase::Decided)
    }

    fn confirmation(&self, game: &AnyGame, next: AnyMove) -> Option<Confirmation> {
        match next.get()? {
            Move::Quit => (game.get::<Sitting>()?.bet() != Bet::NONE).then_some(QUIT),
            Move::Finish => is_challenge(&game.setup()).then_some(GIVE_UP),
            _ => None,
        }
    }

    fn review_style(&self, setup: &Setup) -> Option<&'static ReviewStyle> {
        is_challenge(setup).then_some(&review::STYLE)
    }

    fn contest(&self, setup: &Setup) -> Option<&'static Contest> {
        is_challenge(setup).then_some(&contest::CHALLENGE)
    }

    fn describe(&self, setup: &Setup) -> String {
        [self.title(), if is_challenge(setup) { " Challenge" } else { "" }].concat()
    }

    fn progress(&self, game: &Listing) -> String {
        Money::new(game.standing.score).to_string()
    }

    fn history_panel(&self, store: &Store, games: &[&Listing]) -> Html {
        figures::best_sitting(store, games).unwrap_or_default()
    }
}
