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

pub(in crate::ui) use figures::best_sitting;
pub use table::action_for;

use crate::browser::sound::Sound;
use crate::engine::point_match::{Bet, Event, Mode, Phase, Settings, Sitting};
use crate::engine::{Game, Money, Playback, Setup, Verdict};
use crate::storage::{Listing, Slot};
use crate::ui::Query;
use crate::ui::play::{Celebration, Contest, Ending, EndingProps, GameUi, ResultsUi, ReviewStyle};
use crate::ui::play::{SlotInfo, Step, Summary, TableParts, TableProps};
use crate::ui::words::count;

pub(super) use setup::PointMatchSetup;
pub(in crate::ui) use setup::quick_start;

pub(in crate::ui) static INFO: SlotInfo = SlotInfo {
    slot: Slot::PointMatch,
    title: "Point Match",
    short_title: "Point Match",
    deal_params: &["seed", "mode"],
    asks_to_replace: true,
};

pub(in crate::ui) struct PointMatchUi;

fn is_challenge(setup: &Setup) -> bool {
    setup.get::<Settings>().is_some_and(|it| it.mode() == Mode::Challenge)
}

impl GameUi for PointMatchUi {
    fn name(&self) -> &'static str {
        INFO.title
    }

    fn table(&self, props: &TableProps) -> TableParts {
        props.position.game().get().map(|sitting| table::parts(sitting, props)).unwrap_or_default()
    }

    fn step(&self, shown: &Playback) -> Step {
        let (sitting, events) = (shown.game().get::<Sitting>(), shown.events().iter());
        let sound = match shown.events().first().and_then(|event| event.get()) {
            Some(Event::Rolled(_)) => Some(Sound::Dice),
            Some(Event::Staked(Bet::NONE)) => None,
            Some(Event::Staked(_) | Event::Settled(_)) => Some(Sound::Chips),
            _ => None,
        };
        Step {
            announcement: events
                .filter_map(|event| speech::announcement(sitting?, *event.get()?))
                .collect(),
            sound: shown.game().outcome().map(Sound::of_ending).or(sound),
            pause_ms: if sitting.map(Sitting::phase) == Some(Phase::Decided) { 1600 } else { 900 },
            next_moves: 1,
        }
    }

    fn deal(&self, setup: &Setup) -> Query {
        let deal = |it: &Settings| {
            Query::default().with("seed", &it.seed()).with("mode", &it.mode().word())
        };
        setup.get().map(deal).unwrap_or_default()
    }

    fn describe(&self, setup: &Setup) -> String {
        [self.name(), if is_challenge(setup) { " Challenge" } else { ", free play" }].concat()
    }
}

impl ResultsUi for PointMatchUi {
    fn summary(&self, game: &Listing, _seat: usize) -> Summary {
        let games = count(game.standing.progress as usize, "game");
        Summary::new(
            game.verdict,
            format!("Had {} after {games}", Money::new(game.standing.score.unsigned_abs())),
        )
    }

    fn ending(&self, props: EndingProps) -> Ending {
        let is_won = props.game.record.game().outcome() == Some(Verdict::Won);
        let is_skill = is_challenge(&props.game.record.game().setup());
        let celebration = if is_skill { Celebration::Earned } else { Celebration::Lucky };
        Ending::usual(&props, self.table(&props.table_props), is_won.then_some(celebration))
    }

    fn review_style(&self, setup: &Setup) -> Option<&'static ReviewStyle> {
        is_challenge(setup).then_some(&review::STYLE)
    }

    fn contest(&self, setup: &Setup) -> Option<&'static Contest> {
        is_challenge(setup).then_some(&contest::CHALLENGE)
    }
}
