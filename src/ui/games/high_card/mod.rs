//! High Card, with its menu, its scoreboard and its daily deal. Prizes uses its table too, through
//! [`look::Look`].

mod board;
pub(super) mod contest;
mod crowd;
pub mod daily;
pub(super) mod ending;
pub(super) mod friends;
mod hand;
pub(super) mod hand_over;
pub(super) mod layout;
pub(super) mod look;
mod menu;
mod most_hands;
pub(super) mod new_game;
mod pieces;
pub(super) mod review;
mod ring;
mod scores;
mod setup;
pub(super) mod speech;
mod still_out;
mod table;
pub(super) mod top_five;

pub use board::{ScoreGrid, board_name};
pub use new_game::{rematch, seated_game};

use crate::browser::{clock, sound::Sound};
use crate::engine::coach::Hinter;
use crate::engine::high_card::{Event, HighCard, Mode, Move, Origin, Settings};
use crate::engine::{AnyGame, Game, Playback, Record, Setup, Verdict};
use crate::storage::results::daily::daily_of;
use crate::storage::{Listing, SavedGame, Slot};
use crate::ui::Query;
use crate::ui::context::AppContext;
use crate::ui::play::{Contest, Ending, EndingProps, GameUi, Hint, ResultsUi, ReviewStyle, Search};
use crate::ui::play::{SearchResult, SlotInfo, Step, Summary, TableParts, TableProps};
use crate::ui::words::capitalised;
pub(super) use menu::Menu;
pub(in crate::ui) use setup::quick_start;
use yew::{Html, html};

pub static INFO: SlotInfo = SlotInfo {
    slot: Slot::HighCard,
    title: "High Card",
    short_title: "High Card",
    deal_params: &["seed", "players", "rounds", "mode", "level"],
    asks_to_replace: true,
};

/// However many players there are, a hand is shown in at most this many timer ticks.
const MOST_TICKS_A_HAND: usize = 6;

pub struct HighCardUi;

/// The settings in `setup`, if its players choose their cards.
fn with_choices(setup: &Setup) -> Option<&Settings> {
    setup.get::<Settings>().filter(|it| it.mode() != Mode::Classic)
}

/// How `game` ended for the people at this device: against par, or by whether any of them won.
fn verdict(game: &HighCard) -> Option<Verdict> {
    game.outcome()?;
    Some(match game.settings().origin() {
        Origin::Daily(daily) => daily.verdict(game.totals()[game.your_seat()].into()),
        _ if game.winners().iter().any(|it| game.humans().contains(it)) => Verdict::Won,
        _ => Verdict::Lost,
    })
}

fn step(game: &HighCard, events: &[Event]) -> Step {
    let told = events.iter().filter_map(|&event| speech::announcement(game, event));
    let card_sound = events.first().filter(|&&event| event != Event::Hinted).map(|_| Sound::Card);
    let players = game.names().len();
    let left_in_hand = players - game.latest_hand().len() % players;
    Step {
        announcement: told.chain(speech::prompt(game)).collect(),
        sound: verdict(game).map(Sound::of_ending).or(card_sound),
        pause_ms: match events.last() {
            Some(Event::RoundOver) => 2000,
            Some(Event::HandWon(_)) => 1200,
            Some(Event::Dealt) => 600,
            _ if game.settings().mode() == Mode::Classic => 170,
            _ => 480,
        },
        next_moves: game
            .to_play()
            .map_or(1, |_| players.div_ceil(MOST_TICKS_A_HAND).min(left_in_hand)),
    }
}

impl GameUi for HighCardUi {
    fn name(&self) -> &'static str {
        INFO.title
    }

    fn table(&self, props: &TableProps) -> TableParts {
        let parts = |game| table::parts(game, props, Html::default());
        props.position.game().get().map(parts).unwrap_or_default()
    }

    fn step(&self, shown: &Playback) -> Step {
        let events: Vec<Event> = shown.events().iter().filter_map(|it| it.get().copied()).collect();
        shown.game().get().map(|game| step(game, &events)).unwrap_or_default()
    }

    fn deal(&self, setup: &Setup) -> Query {
        let Some(settings) = setup.get::<Settings>() else {
            return Query::default();
        };
        let deal = match settings.origin() {
            Origin::Daily(daily) => return Query::default().with("date", &daily.date()),
            Origin::Seed(seed) => Query::default().with("seed", &seed),
        };
        let deal = deal.with("players", &settings.players()).with("rounds", &settings.rounds());
        let deal = deal.with("mode", &settings.mode().word());
        settings.mode().level().iter().fold(deal, |deal, level| deal.with("level", &level.word()))
    }

    fn describe(&self, setup: &Setup) -> String {
        match (daily_of(setup), setup.get::<Settings>()) {
            (Some(daily), _) => {
                format!("Deal of {}", clock::day_name(daily.date()))
            }
            (None, settings) => format!(
                "High Card, {}",
                settings.map(|it| board_name(it.into())).unwrap_or_default()
            ),
        }
    }

    fn search(&self, game: &AnyGame) -> Option<Search> {
        let game: &HighCard = game.get()?;
        if let Some(mut thinker) = game.computer() {
            return Some(Box::new(move || {
                Some(SearchResult::Move(Move::Play(thinker.think()?).into()))
            }));
        }
        let mut hinter = game.hint_showing().then(|| Hinter::new(game))??;
        Some(Box::new(move || {
            let hint = hinter.work()?;
            let advised = Move::Play(hint.card).into();
            Some(SearchResult::Hint(Hint { advised, text: speech::hint(hint) }))
        }))
    }
}

impl ResultsUi for HighCardUi {
    fn summary(&self, game: &Listing, seat: usize) -> Summary {
        if let Some(daily) = daily_of(&game.setup) {
            return daily::result::summary(game, daily);
        }
        summary(game, seat, &most_hands::MostHands)
    }

    fn short_name(&self, setup: &Setup) -> String {
        match setup.get::<Settings>().filter(|_| daily_of(setup).is_none()) {
            Some(it) => format!("{}, {} players", capitalised(it.mode().word()), it.players()),
            None => self.describe(setup),
        }
    }

    fn ending(&self, props: EndingProps) -> Ending {
        let extras = match props.game.slot() == Slot::Daily {
            true => daily::result::extras(&props),
            false => ending::extras(&props),
        };
        ending::ending(&props, extras)
    }

    fn review_style(&self, setup: &Setup) -> Option<&'static ReviewStyle> {
        with_choices(setup).map(|_| &review::TACTICS)
    }

    fn share_text(&self, app: &AppContext, game: &SavedGame) -> Option<String> {
        daily::result::share_text(app, game)
    }

    fn win_offer(&self, game: &SavedGame) -> Html {
        html! { <top_five::WinOffers game={game.clone()} /> }
    }

    fn contest(&self, setup: &Setup) -> Option<&'static Contest> {
        let alone = with_choices(setup).filter(|it| it.friends().is_empty());
        alone.map(|_| &contest::TACTICS)
    }
}

/// How the history lists `game` for the person in `seat`.
pub(super) fn summary(game: &Listing, seat: usize, look: &dyn look::Look) -> Summary {
    // A listing has only the host's result, so a friend's takes a replay.
    let friends = (seat > 0).then(|| friends_result(game, seat)).flatten();
    let (verdict, points) = friends.unwrap_or((game.verdict, game.standing.score as i32));
    Summary::new(
        verdict,
        look.points(points) + if verdict.is_some() { " taken" } else { " taken so far" },
    )
}

/// The verdict and the points of the person at this `index` among the seats of `game`.
fn friends_result(game: &Listing, index: usize) -> Option<(Option<Verdict>, i32)> {
    let record: Record = game.text.parse().ok()?;
    let cards: &HighCard = record.game().get()?;
    let seat = *cards.humans().get(index)?;
    let is_won = cards.winners().contains(&seat);
    let verdict = game.verdict.map(|_| if is_won { Verdict::Won } else { Verdict::Lost });
    Some((verdict, cards.points()[seat]))
}
