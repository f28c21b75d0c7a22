//! The outputs to check, and having the worker judge them one at a time.

use super::finding::Finding;
use crate::browser::referee::{Failure, RefereeWorker};
use crate::engine::referee::TooLong;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::File;
use yew::prelude::*;

pub const MOST_FILES: usize = 500;
const UNREADABLE: &str =
    "The browser could not read this file. It may be a folder, or have changed.";
const STOPPED: &str = "The referee could not load, or has stopped. Press Check to try again.";

/// Files are read again whenever they are judged, so that a class's outputs are never all in memory.
/// Each choice of outputs is different from every other, so choosing the same again judges them again.
#[derive(Clone, Default)]
pub struct Outputs {
    pub files: Rc<Vec<File>>,
    /// The text of the only file, if that was pasted.
    pub pasted: Option<Rc<str>>,
}

impl PartialEq for Outputs {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.files, &other.files)
    }
}

impl Outputs {
    pub fn of_files(files: Vec<File>) -> Self {
        Self { files: files.into(), pasted: None }
    }

    pub fn of_text(text: String) -> Self {
        let file = File::new_with_str_sequence(&js_sys::Array::of1(&(&text).into()), "");
        Self { files: Rc::new(file.into_iter().collect()), pasted: Some(text.into()) }
    }

    pub fn has_files(&self) -> bool {
        self.pasted.is_none() && !self.files.is_empty()
    }
}

/// Each file's name and finding.
pub type Verdicts = Vec<(String, Rc<Finding>)>;

/// The verdicts on those of `outputs` that have been judged so far, with the game and entries in
/// `query`. They start again whenever either changes, so none is ever stale.
#[hook]
pub fn use_verdicts(outputs: &Outputs, query: Option<String>) -> Verdicts {
    let render = use_force_update();
    let run = use_memo((outputs.clone(), query.clone()), |_| {
        (Rc::new(RefCell::new(Verdicts::new())), RefCell::new(None))
    });
    let verdicts = run.0.borrow().clone();
    use_effect_with((outputs.clone(), query, verdicts.len()), move |(outputs, query, done)| {
        let (found, files) = (run.0.clone(), outputs.files.clone());
        let add = Rc::new(move |finding: Finding| {
            let file = files.get(found.borrow().len());
            found.borrow_mut().extend(file.map(|file| (file.name(), Rc::new(finding))));
            render.force_update();
        });
        let next = outputs.files.get(*done).filter(|_| outputs.files.len() <= MOST_FILES);
        let (Some(file), Some(query)) = (next, query) else {
            return drop(run.1.take());
        };
        if let Err(why) = TooLong::check(file.size() as usize) {
            return add(Finding::not_read(&why.to_string()));
        }
        // A worker that has failed answers no more, so the next file gets a new one.
        if run.0.borrow().last().is_some_and(|(_, last)| last.reason == STOPPED) {
            run.1.take();
        }
        let answer = add.clone();
        let on_result = move |result: Result<_, _>| {
            answer(match result {
                Ok(texts) => Finding::from_texts(texts),
                Err(Failure::Unreadable) => Finding::not_read(UNREADABLE),
                Err(Failure::Stopped) => Finding::not_read(STOPPED),
            });
        };
        match run.1.take().or_else(|| RefereeWorker::start(Rc::new(on_result))) {
            Some(worker) => run.1.borrow_mut().insert(worker).judge(query, file),
            None => add(Finding::not_read(STOPPED)),
        }
    });
    verdicts
}
