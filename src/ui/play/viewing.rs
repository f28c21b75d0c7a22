//! A game being watched.

use super::share;
use super::table::Frame;
use crate::engine::coach::Reviewer;
use crate::engine::high_card::Origin;
use crate::engine::{Game, Setup};
use crate::ui::env::Services;
use crate::ui::{Query, links};
use std::rc::Rc;
use yew::Html;

/// What a viewer can do.
#[derive(Clone)]
pub enum Action {
    /// Go to a cursor, and show a caption there.
    Show(usize, String),
    /// Go this many moves on, or back.
    Step(isize),
    PlayOrPause,
    Beat,
    AskToDelete(bool),
}

pub struct Viewing {
    pub frame: Frame,
    pub caption: String,
    pub share: Html,
    pub reviewable: bool,
    pub playing: bool,
    pub deleting: bool,
}

impl Viewing {
    /// Opens the game that is `linked` in `query`, or else stored under its id.
    ///
    /// # Errors
    /// A headline and a reason, if there is no such game.
    pub fn open(
        services: &Services,
        linked: bool,
        query: &Query,
    ) -> Result<Self, (&'static str, String)> {
        let (record, person) = if linked {
            let record = links::read_watch(query);
            (
                Rc::new(record.map_err(|why| ("This link can’t be opened", why.to_string()))?),
                None,
            )
        } else {
            let game = services.store.game(query.get("id").unwrap_or_default());
            let missing = || {
                (
                    "No such game",
                    "It is not in this browser’s history.".to_owned(),
                )
            };
            game.map(|game| (game.record, game.person))
                .ok_or_else(missing)?
        };
        let (setup, finished) = (record.game().setup(), record.game().outcome().is_some());
        let spoils = linked && is_unplayed_daily(services, &setup);
        let warning =
            "This is today’s deal. Watching gives it away, so you may want to play it first.";
        Ok(Self {
            caption: if spoils { warning } else { "" }.to_owned(),
            // An unfinished game keeps its seed to itself.
            share: match finished {
                true => share::panel(&record, person.as_ref()),
                false => Html::default(),
            },
            reviewable: finished && !spoils && Reviewer::applies_to(&setup),
            frame: Frame::at(record, query.get("review").map_or(0, |_| usize::MAX)),
            playing: false,
            deleting: false,
        })
    }

    pub fn act(&mut self, action: Action) {
        self.caption.clear();
        match action {
            Action::Show(cursor, caption) => {
                (self.playing, self.caption) = (false, caption);
                self.frame.seek(cursor);
            }
            Action::Step(moves) => {
                let cursor = self.frame.shown.cursor().saturating_add_signed(moves);
                self.act(Action::Show(cursor, String::new()));
            }
            Action::PlayOrPause => {
                self.playing = !self.playing;
                if !self.frame.is_behind() {
                    self.frame.seek(0);
                }
            }
            // Its timer runs on until a pause has been drawn.
            Action::Beat if !self.playing => {}
            Action::Beat => {
                self.frame.beat();
                self.playing = self.frame.is_behind();
            }
            Action::AskToDelete(asking) => self.deleting = asking,
        }
    }
}

fn is_unplayed_daily(services: &Services, setup: &Setup) -> bool {
    let Setup::HighCard(settings) = setup else {
        return false;
    };
    let Origin::Daily(daily) = settings.origin() else {
        return false;
    };
    let first = services.store.daily_result(daily.date());
    daily.date() >= services.today() && first.is_none_or(|first| first.score.is_none())
}
