//! Puzzles: today's, the course, and as many more as anyone wants.

mod board;
mod course;
mod ending;
mod grid;
mod page;
mod speech;
mod stars;
pub mod twist;

pub use course::Course;
pub use page::PuzzlePage;
pub use speech::{habit, idea};

use crate::browser::{clock, sound::Sound};
use crate::engine::puzzle::course::{COURSE_LENGTH, TWIST_CHAPTER_LENGTH};
use crate::engine::puzzle::{Event, Origin, Puzzle, Settings, Twist};
use crate::engine::{Game, Playback, Setup};
use crate::storage::results::puzzles::{Solved, origin_of};
use crate::storage::{Listing, SavedGame, Slot};
use crate::ui::Query;
use crate::ui::context::AppContext;
use crate::ui::play::{Ending, EndingProps, GameUi, ResultsUi, SlotInfo, Step, Summary};
use crate::ui::play::{TableParts, TableProps};
use crate::ui::words::count;

pub static INFO: SlotInfo = SlotInfo {
    slot: Slot::Puzzle,
    title: "Puzzles",
    short_title: "Puzzles",
    deal_params: &["date", "twist", "number", "cards"],
    // Every puzzle stays as it was left.
    asks_to_replace: false,
};

pub struct PuzzleUi;

fn query_of(origin: Origin) -> Query {
    match origin {
        Origin::Date(date) => Query::default().with("date", &date),
        Origin::Number(number) => Query::default().with("number", &number),
        Origin::Twist(twist, number) => {
            Query::default().with("twist", &twist).with("number", &number)
        }
    }
}

/// The URL hash that opens the puzzle of `origin`.
fn address(origin: Origin) -> String {
    format!("#/{}?{}", Slot::Puzzle.name(), query_of(origin))
}

/// The label and URL hash of the next numbered puzzle after `last` that is not yet `solved`.
pub fn next_numbered(solved: &Solved, last: u32) -> (String, String) {
    let label = match solved.next_after(None, last) {
        next if next > COURSE_LENGTH => "Another puzzle".to_owned(),
        _ if last > 0 => "Next puzzle".to_owned(),
        _ if solved.course_stars() == 0 => "Try the puzzle course".to_owned(),
        next => format!("Solve puzzle {next} of the course"),
    };
    (label, address(Origin::Number(solved.next_after(None, last))))
}

/// The same among the puzzles with this `twist`.
fn next_twisted(solved: &Solved, twist: Twist, last: u32) -> (String, String) {
    let next = solved.next_after(Some(twist), last);
    let label = match next {
        _ if last == 0 || next > TWIST_CHAPTER_LENGTH => format!("Another {twist} puzzle"),
        _ => "Next puzzle".to_owned(),
    };
    (label, address(Origin::Twist(twist, next)))
}

/// "Puzzle 7", "Swap puzzle 2" or "Puzzle of 25 Dec 2026".
fn name_of(origin: Origin) -> String {
    match origin {
        Origin::Date(date) => format!("Puzzle of {}", clock::day_name(date)),
        Origin::Number(number) => format!("Puzzle {number}"),
        Origin::Twist(twist, number) => format!("{} puzzle {number}", twist::name(twist)),
    }
}

/// The warning for someone who is about to watch a puzzle that they have not solved.
pub fn spoiler_warning(app: &AppContext, setup: &Setup) -> Option<&'static str> {
    let is_unsolved = Solved::of(&app.store, &app.player).stars(origin_of(setup)?) == 0;
    is_unsolved.then_some("You have not solved this puzzle yet. Watching gives the answer away.")
}

impl GameUi for PuzzleUi {
    fn name(&self) -> &'static str {
        INFO.title
    }

    fn table(&self, props: &TableProps) -> TableParts {
        props.position.game().get().map(|puzzle| board::parts(puzzle, props)).unwrap_or_default()
    }

    fn step(&self, shown: &Playback) -> Step {
        let Some(puzzle) = shown.game().get::<Puzzle>() else { return Step::default() };
        let event = shown.events().first().and_then(|event| event.get()).copied();
        let card = event.filter(|&event| event != Event::Hinted).map(|_| Sound::Card);
        Step {
            announcement: event
                .map(|event| speech::announcement(puzzle, event))
                .unwrap_or_default(),
            sound: puzzle.outcome().map(Sound::of_ending).or(card),
            pause_ms: 1200,
            next_moves: 1,
        }
    }

    fn deal(&self, setup: &Setup) -> Query {
        let deal = |it: &Settings| query_of(it.origin()).with("cards", it.deal());
        setup.get().map(deal).unwrap_or_default()
    }

    fn address(&self, game: &SavedGame) -> String {
        let setup = game.record.game().setup();
        match origin_of(&setup).filter(|_| game.counts) {
            Some(origin) => address(origin),
            // Practice may be on other cards than the real ones.
            None => format!("#/puzzle?{}", self.deal(&setup)),
        }
    }

    fn describe(&self, setup: &Setup) -> String {
        origin_of(setup).map(name_of).unwrap_or_default()
    }
}

impl ResultsUi for PuzzleUi {
    fn summary(&self, game: &Listing, _seat: usize) -> Summary {
        let (tries, stars) = (game.standing.progress, game.standing.score as usize);
        let (result, figures) = match game.verdict {
            Some(_) => ("Solved", format!("{}, on try {tries}", count(stars, "star"))),
            None => ("Not solved yet", format!("Try {}", tries + 1)),
        };
        Summary {
            result: Some(result.to_owned()),
            verdict: game.verdict.filter(|_| game.counts),
            figures: figures + if game.counts { "" } else { ". Practice" },
        }
    }

    fn share_text(&self, _app: &AppContext, game: &SavedGame) -> Option<String> {
        game.record.game().get().filter(|_| game.counts).map(ending::share_text)
    }

    fn ending(&self, props: EndingProps) -> Ending {
        ending::ending(&props)
    }
}
