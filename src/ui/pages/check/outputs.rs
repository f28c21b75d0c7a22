//! The outputs to check, and judging them one at a time.

use super::verdict::Checked;
use crate::engine::caesar::Sides;
use crate::engine::referee::{Ruling, TooLong, check_caesar, check_high_card};
use crate::ui::Query;
use gloo_file::callbacks::read_as_text;
use std::{cell::RefCell, rc::Rc};
use web_sys::File;
use yew::prelude::*;

pub const MOST_FILES: usize = 500;
const UNREADABLE: &str =
    "The browser could not read this file. It may be a folder, or have changed.";

#[derive(Clone, Copy, PartialEq)]
pub enum Game {
    Caesar(Option<Sides>),
    HighCard,
}

impl Game {
    /// The page's query for it.
    pub fn query(self) -> Query {
        match self {
            Self::Caesar(dice) => dice
                .iter()
                .fold(Query::parse("game=caesar"), |query, dice| query.with("dice", dice)),
            Self::HighCard => Query::parse("game=high-card"),
        }
    }

    fn judge(self, output: &str) -> Result<Checked, TooLong> {
        let check = |game| match game {
            Self::Caesar(dice) => check_caesar(output, dice),
            Self::HighCard => check_high_card(output),
        };
        let other = if self == Self::HighCard { Self::Caesar(None) } else { Self::HighCard };
        let report = check(self)?;
        let is_other_game = matches!(report.ruling(), Ruling::TooLittle(_))
            && report.readings().is_empty()
            && check(other)?.readings().len() > 1;
        Ok(Checked::new(report, output, is_other_game))
    }
}

/// Files are read again whenever they are judged, so that a class's outputs are never all in memory.
#[derive(Clone, Default, PartialEq)]
pub enum Outputs {
    #[default]
    None,
    Pasted(Rc<str>),
    Files(Rc<[File]>),
}

impl Outputs {
    pub fn count(&self) -> usize {
        match self {
            Self::None => 0,
            Self::Pasted(_) => 1,
            Self::Files(files) => files.len(),
        }
    }

    pub fn has_files(&self) -> bool {
        matches!(self, Self::Files(_))
    }

    pub fn pasted(&self) -> Option<Rc<str>> {
        if let Self::Pasted(text) = self { Some(text.clone()) } else { None }
    }
}

/// The referee's findings, or why an output could not be read.
pub type Judged = Result<Rc<Checked>, String>;

/// Each file's name and verdict.
pub type Verdicts = Vec<(String, Judged)>;

/// The verdicts on those of `outputs` that have been judged so far. They start again whenever the
/// outputs or the `game` change, so none is ever stale.
#[hook]
pub fn use_verdicts(outputs: &Outputs, game: Option<Game>) -> Verdicts {
    let (verdicts, render) =
        (use_memo((outputs.clone(), game), |_| RefCell::new(Verdicts::new())), use_force_update());
    let (found, done) = (verdicts.clone(), verdicts.borrow().len());
    use_effect_with((outputs.clone(), game, done), move |(outputs, game, _)| {
        let add = move |name: String, output: Result<&str, String>, game: Game| {
            let judged =
                output.and_then(|output| game.judge(output).map_err(|why| why.to_string()));
            found.borrow_mut().push((name, judged.map(Rc::new)));
            render.force_update();
        };
        let mut reader = None;
        match (outputs, game.filter(|_| done < outputs.count() && outputs.count() <= MOST_FILES)) {
            (Outputs::Pasted(text), Some(game)) => add(String::new(), Ok(text), game),
            (Outputs::Files(files), Some(game)) => {
                let (file, name) = (gloo_file::File::from(files[done].clone()), files[done].name());
                match TooLong::check(files[done].size() as usize) {
                    Err(why) => add(name, Err(why.to_string()), game),
                    Ok(()) => {
                        reader = Some(read_as_text(&file, move |text| {
                            add(name, text.as_deref().map_err(|_| UNREADABLE.into()), game)
                        }));
                    }
                }
            }
            _ => {}
        }
        // Dropping a reader cancels it.
        move || drop(reader)
    });
    verdicts.borrow().clone()
}
