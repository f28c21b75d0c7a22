//! Prizes on screen. It gives High Card's table its own words and parts, in `look.rs`.

mod coins;
mod ending;
mod look;
mod opponents;
mod record;
mod setup;
mod speech;

pub(super) use look::Prizes;
use opponents::opponents;
pub use record::table_record;
pub use setup::{PrizesSetup, quick_start};

use super::high_card::{self, HighCardUi, board_name, contest, review};
use crate::browser::sound::Sound;
use crate::engine::high_card::{Event, Origin, PrizeTable, Settings, prizes::table_of};
use crate::engine::{AnyGame, Game, Playback, Setup, prize::amount};
use crate::storage::{Listing, SavedGame, Slot};
use crate::ui::Query;
use crate::ui::play::{Contest, Ending, EndingProps, GameUi, ResultsUi, ReviewStyle, Search};
use crate::ui::play::{SlotInfo, Step, Summary, TableParts, TableProps};
use crate::ui::words::decimal;
use yew::Html;

pub static INFO: SlotInfo = SlotInfo {
    slot: Slot::Prizes,
    title: "Prizes",
    short_title: "Prizes",
    deal_params: &["seed", "table"],
    asks_to_replace: true,
};

/// "Pip, Dot and Max".
pub fn names(table: PrizeTable) -> String {
    let [first, second, third] = table.names();
    format!("{first}, {second} and {third}")
}

static CONTEST: Contest = Contest {
    figure: |total| amount(total as i32),
    scored: |total| format!("finished with {}", speech::coins(total as i32)),
    pitch: "You get the same cards, prizes and opponents. Can you win more coins?",
    new_deal: "#/prizes?start=1",
    ..contest::TACTICS
};

static REVIEW: ReviewStyle = ReviewStyle {
    name: "Prizes",
    cost: |cost| Some(coins(cost) + " a game"),
    prospect: coins,
    chart_title: "The coins you could expect to win",
    chart_caption: |review| review::caption(review, coins),
    ..review::TACTICS
};

fn coins(coins: f64) -> String {
    decimal(coins, 1) + " coins"
}

pub struct PrizesUi;

impl GameUi for PrizesUi {
    fn name(&self) -> &'static str {
        INFO.title
    }

    fn table(&self, props: &TableProps) -> TableParts {
        HighCardUi.table(props)
    }

    fn step(&self, shown: &Playback) -> Step {
        let (step, last) = (HighCardUi.step(shown), shown.events().last().and_then(|it| it.get()));
        let is_taken = matches!(last, Some(Event::HandWon(_))) && shown.game().outcome().is_none();
        Step { sound: if is_taken { Some(Sound::Chips) } else { step.sound }, ..step }
    }

    fn deal(&self, setup: &Setup) -> Query {
        match setup.get().map(|it: &Settings| (it.origin(), table_of(it))) {
            Some((Origin::Seed(seed), table)) => {
                Query::default().with("seed", &seed).with("table", &table)
            }
            _ => Query::default(),
        }
    }

    fn describe(&self, setup: &Setup) -> String {
        setup.get().map(|it: &Settings| board_name(it.into())).unwrap_or_default()
    }

    fn search(&self, game: &AnyGame) -> Option<Search> {
        HighCardUi.search(game)
    }
}

impl ResultsUi for PrizesUi {
    fn summary(&self, game: &Listing, seat: usize) -> Summary {
        high_card::summary(game, seat, &Prizes)
    }

    fn ending(&self, props: EndingProps) -> Ending {
        high_card::ending::ending(&props, ending::extras(&props))
    }

    fn review_style(&self, _: &Setup) -> Option<&'static ReviewStyle> {
        Some(&REVIEW)
    }

    fn win_offer(&self, game: &SavedGame) -> Html {
        HighCardUi.win_offer(game)
    }

    fn contest(&self, setup: &Setup) -> Option<&'static Contest> {
        setup.friend_names().is_empty().then_some(&CONTEST)
    }
}
