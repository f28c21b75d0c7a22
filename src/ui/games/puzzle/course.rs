//! The course: every chapter, with the player's stars.

use super::{address, board::portrait, speech, stars::stars, twist};
use crate::engine::puzzle::course::{
    CHAPTER_LENGTH, CHAPTERS, COURSE_LENGTH, TWIST_CHAPTER_LENGTH, course, twist_chapter,
};
use crate::engine::puzzle::{Opponent, Origin, Twist};
use crate::storage::results::puzzles::Solved;
use crate::ui::components::{Face, LinkButton, Mood};
use crate::ui::hooks::use_store;
use yew::prelude::*;

/// The face on each chapter.
const HOSTS: [Opponent; 4] = [Opponent::Pip, Opponent::Dot, Opponent::Otto, Opponent::Mabel];

#[derive(Properties, PartialEq)]
pub struct CourseProps {
    /// The chapter to go on with, from 1. The default is the first that is unfinished.
    #[prop_or_default]
    pub chapter: Option<u32>,
}

#[component]
pub fn Course(CourseProps { chapter }: &CourseProps) -> Html {
    let solved = use_store(|store| Solved::of(store, &store.player()));
    let skipped =
        chapter.filter(|it| (1..=CHAPTERS.len() as u32).contains(it)).map_or(0, |it| it - 1);
    let (next, another) =
        (solved.next_after(None, skipped * CHAPTER_LENGTH), solved.next_after(None, COURSE_LENGTH));
    let link = |number: u32, origin: Origin| {
        html! {
            <li>
                <a href={address(origin)} aria-current={(origin == Origin::Number(next)).then_some("step")}>
                    <span class="visually-hidden">{ origin.twist().map_or("Puzzle ".to_owned(), |it| twist::name(it) + " puzzle ") }</span>
                    { number as usize }
                    { stars(solved.stars(origin)) }
                </a>
            </li>
        }
    };
    let chapter = |index: usize| {
        let (name, line) = speech::idea(CHAPTERS[index]);
        let before = index as u32 * CHAPTER_LENGTH;
        html! {
            <section class="panel">
                <Face of={portrait(HOSTS[index], Mood::Neutral)} />
                <h2>{ name }</h2>
                <p class="note">{ line }</p>
                <ol class="puzzles">{ for (before + 1..=before + CHAPTER_LENGTH).map(|it| link(it, Origin::Number(it))) }</ol>
            </section>
        }
    };
    let twist_chapter = |twist: Twist| {
        html! {
            <section class="panel">
                <h2>{ twist::name(twist) }</h2>
                <p class="note">{ twist::summary(twist) }</p>
                <ol class="puzzles">
                    { for (1..).zip(twist_chapter(twist)).map(|(number, origin)| link(number, origin)) }
                    <li class="another">
                        <a href={address(Origin::Twist(twist, solved.next_after(Some(twist), TWIST_CHAPTER_LENGTH)))} aria-label={format!("Another {twist} puzzle")}>{ "Another" }</a>
                    </li>
                </ol>
            </section>
        }
    };
    html! {
        <div class="course-page">
            <div class="row">
                <h2>{ "Puzzle course" }</h2>
                <p>{ format!("{} of {} stars", solved.course_stars(), 3 * course().count()) }</p>
            </div>
            { for (0..CHAPTERS.len()).map(chapter) }
            { for Twist::ALL.map(twist_chapter) }
            <div class="next">
                if next <= COURSE_LENGTH {
                    <LinkButton label={format!("Solve puzzle {next}")} primary=true href={address(Origin::Number(next))} />
                }
                <LinkButton label="Another puzzle" primary={next > COURSE_LENGTH} href={address(Origin::Number(another))} />
            </div>
        </div>
    }
}
