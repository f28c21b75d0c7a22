//! High Card, with its menu, its scoreboard and its daily deal.

mod board;
mod contest;
mod daily;
mod ending;
mod friends;
mod hand;
mod hand_over;
mod menu;
mod new_game;
mod pieces;
mod review;
mod ring;
mod scores;
mod setup;
mod speech;
mod still_out;
mod table;
mod top_five;

pub use board::{ScoreGrid, board_name};
pub use daily::{DailyUi, DealCheck, use_deal_check};

use crate::browser::sound::Sound;
use crate::engine::coach::Hinter;
use crate::engine::high_card::{Event, HighCard, Mode, Move, Origin, Settings, declare_winner};
use crate::engine::{AnyGame, Game, Playback, Record, Setup, Turn, Verdict};
use crate::storage::{Listing, SavedGame, Slot};
use crate::ui::context::AppContext;
use crate::ui::play::{Contest, Ending, EndingProps, GameUi, Hint, Idea, ReviewStyle};
use crate::ui::play::{SetupProps, TableProps, Thought};
use crate::ui::words::count;
use crate::ui::{Query, Services};
use menu::Menu;
use table::HighCardTable;
use yew::prelude::*;

/// However large the table, a hand is shown in this many ticks at most.
const MOST_TICKS_A_HAND: usize = 6;

pub struct HighCardUi;

fn tactics(setup: &Setup) -> Option<&Settings> {
    setup.get::<Settings>().filter(|it| it.mode() != Mode::Classic)
}

impl GameUi for HighCardUi {
    fn slot(&self) -> Slot {
        setup::SLOT
    }

    fn title(&self) -> &'static str {
        "High Card"
    }

    fn setup_page(&self, props: SetupProps) -> Html {
        html! { <Menu ..props /> }
    }

    fn table(&self, props: TableProps) -> Html {
        html! { <HighCardTable ..props /> }
    }

    fn announce(&self, shown: &Playback) -> Vec<String> {
        let Some(game) = shown.game().get() else {
            return Vec::new();
        };
        let told = shown.events().iter().filter_map(|event| speech::tell(game, *event.get()?));
        told.chain(speech::prompt(game)).collect()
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

    fn deal_names(&self) -> &'static [&'static str] {
        &["seed", "players", "rounds", "mode", "level"]
    }

    fn figures(&self, game: &Listing) -> String {
        count(game.standing.score as usize, "hand")
    }

    fn sound(&self, shown: &Playback) -> Option<Sound> {
        (shown.events().first()?.get() != Some(&Event::Hinted)).then_some(Sound::Card)
    }

    fn dwell_ms(&self, shown: &Playback) -> u32 {
        match shown.events().last().and_then(|event| event.get()) {
            Some(Event::RoundOver) => 2000,
            Some(Event::HandWon(_)) => 1200,
            Some(Event::Dealt) => 600,
            _ if shown
                .game()
                .get::<HighCard>()
                .is_some_and(|it| it.settings().mode() == Mode::Classic) =>
            {
                170
            }
            _ => 480,
        }
    }

    fn stride(&self, shown: &Playback) -> usize {
        let Some(game) = shown.game().get::<HighCard>().filter(|it| it.to_play().is_some()) else {
            return 1;
        };
        let players = game.names().len();
        players.div_ceil(MOST_TICKS_A_HAND).min(players - game.latest_hand().len() % players)
    }

    /// The press that played a card must not also show the next person's.
    fn is_pause(&self, shown: &Playback) -> bool {
        shown.game().get::<HighCard>().is_some_and(|game| {
            let played = game.latest_hand().last().map(|play| play.seat());
            game.humans().len() > 1
                && speech::chooser(game).is_some_and(|seat| Some(seat) != played)
        })
    }

    fn remark(&self, _app: &AppContext, game: &SavedGame) -> Option<&'static str> {
        (game.one_tap && game.host.is_none()).then_some("A guest’s score is not recorded")
    }

    fn thought(&self, game: &AnyGame) -> Option<Thought> {
        let game: &HighCard = game.get()?;
        if game.turn() == Turn::Computer {
            let mut thinker = game.thinker(game.settings().mode().level()?)?;
            return Some(Box::new(move || Some(Idea::Move(Move::Play(thinker.think()?).into()))));
        }
        let mut hinter = game.hint_showing().then(|| Hinter::new(game))??;
        Some(Box::new(move || {
            let hint = hinter.work()?;
            Some(Idea::Hint(Hint {
                advised: Move::Play(hint.card).into(),
                text: speech::hint(hint),
            }))
        }))
    }

    /// With friends, a win for any of the people is one for the table.
    fn verdict(&self, game: &AnyGame) -> Option<Verdict> {
        let (verdict, game) = (game.outcome()?, game.get::<HighCard>()?);
        let is_won = declare_winner(game.totals()).iter().any(|seat| game.humans().contains(seat));
        Some(if is_won { Verdict::Won } else { verdict })
    }

    fn ending(&self, props: EndingProps) -> Ending {
        ending::ending(props)
    }

    fn rematch(&self, services: &Services, game: &SavedGame) -> SavedGame {
        new_game::rematch(services, game)
    }

    fn review_style(&self, setup: &Setup) -> Option<&'static ReviewStyle> {
        tactics(setup).map(|_| &review::STYLE)
    }

    fn contest(&self, setup: &Setup) -> Option<&'static Contest> {
        tactics(setup).filter(|it| it.friends().is_empty()).map(|_| &contest::TACTICS)
    }

    fn as_friend(&self, game: &Listing, number: usize) -> Option<Listing> {
        let (record, mut theirs) = (game.record.parse::<Record>().ok()?, game.clone());
        let cards: &HighCard = record.game().get()?;
        let seat = *cards.humans().get(number + 1)?;
        let is_won = declare_winner(cards.totals()).contains(&seat);
        theirs.verdict = game.verdict.map(|_| if is_won { Verdict::Won } else { Verdict::Lost });
        theirs.standing.score = cards.totals()[seat].into();
        Some(theirs)
    }

    fn describe(&self, setup: &Setup) -> String {
        let board = setup.get::<Settings>().map(|it| board_name(it.into()));
        format!("High Card, {}", board.unwrap_or_default())
    }
}
