use super::table::Frame;
use crate::browser::sound::{self, Sound};
use crate::engine::{AnyEvent, AnyGame, Game, Playback, Verdict, high_card, point_match};
use crate::ui::env::use_env;
use crate::ui::{self, widgets::line};
use std::rc::Rc;
use yew::prelude::*;

/// A longer jump is a skip, of which only the end is told.
const MOST_MOVES_TOLD: usize = 60;
/// Lines stay a while, as a screen reader may not have reached them yet.
const LINES_KEPT: usize = 6;

#[derive(Properties, PartialEq)]
pub struct FrameProps {
    pub frame: Frame,
}

struct Told {
    up_to: Rc<Playback>,
    lines: Vec<Html>,
    count: usize,
}

/// Tells each event once, as the table shows it: in words for screen readers, and as a sound.
#[function_component]
pub fn Announcer(FrameProps { frame }: &FrameProps) -> Html {
    let audible = use_env().preferences.sound;
    let told = use_mut_ref(|| Told {
        up_to: frame.shown.clone(),
        lines: Vec::new(),
        count: 0,
    });
    let mut told = told.borrow_mut();
    let (from, to) = (told.up_to.cursor(), frame.shown.cursor());
    if from != to {
        let mut sentences = Vec::new();
        if (from..from + MOST_MOVES_TOLD).contains(&to) {
            let passed = Rc::make_mut(&mut told.up_to);
            while passed.cursor() + 1 < to && passed.step(&frame.record).is_some() {
                tell(passed, &mut sentences);
            }
        }
        tell(&frame.shown, &mut sentences);
        told.up_to = frame.shown.clone();
        if !sentences.is_empty() {
            told.count += 1;
            let entry = html! { <div key={told.count}>{line("", &sentences.join(" "))}</div> };
            told.lines.push(entry);
        }
        if told.lines.len() > LINES_KEPT {
            told.lines.drain(..1);
        }
        if let Some(sound) = sound_of(&frame.shown).filter(|_| audible) {
            sound::play(sound);
        }
    }
    html! { <div class="unseen" role="log">{Html::from_iter(told.lines.clone())}</div> }
}

fn tell(shown: &Playback, sentences: &mut Vec<String>) {
    for &event in shown.events() {
        sentences.extend(match (shown.game(), event) {
            (AnyGame::Caesar(game), AnyEvent::Caesar(event)) => ui::caesar::tell(game, event),
            (AnyGame::PointMatch(game), AnyEvent::PointMatch(event)) => {
                ui::point_match::tell(game, event)
            }
            (AnyGame::HighCard(game), AnyEvent::HighCard(event)) => {
                ui::high_card::tell(game, event)
            }
            _ => None,
        });
    }
    if let AnyGame::HighCard(game) = shown.game() {
        sentences.extend(ui::high_card::prompt(game));
    }
}

fn sound_of(shown: &Playback) -> Option<Sound> {
    use point_match::{Event, Outcome};
    Some(match (shown.game().outcome(), shown.events().last()?) {
        (Some(Verdict::Won), _) => Sound::Win,
        (Some(_), _) => Sound::Loss,
        (_, AnyEvent::PointMatch(Event::Settled(game))) => match game.outcome() {
            Outcome::Won => Sound::Win,
            Outcome::Lost => Sound::Loss,
        },
        (_, AnyEvent::PointMatch(Event::Staked(_))) => Sound::Chips,
        (_, AnyEvent::Caesar(_) | AnyEvent::PointMatch(Event::Rolled(_))) => Sound::Dice,
        (_, AnyEvent::PointMatch(_) | AnyEvent::HighCard(high_card::Event::Hinted)) => return None,
        (_, AnyEvent::HighCard(_)) => Sound::Card,
    })
}
