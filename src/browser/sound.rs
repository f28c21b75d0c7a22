//! The sounds of a table, synthesised so that there is nothing to download.

use super::promise::on_settled;
use crate::engine::Verdict;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

/// A sound effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    /// Dice bounce and settle.
    Dice,
    /// A card slides and lands.
    Card,
    /// Chips click together.
    Chips,
    /// A piece travels, and then a higher note sounds for each hit.
    Blow {
        /// How many hits there are.
        hits: usize,
        /// Whether it ends in a thud.
        hurts: bool,
    },
    /// Rising notes.
    Win,
    /// Falling notes.
    Loss,
}

impl Sound {
    /// The sound of a game ending with this `verdict`.
    pub fn of_ending(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Won => Self::Win,
            Verdict::Lost => Self::Loss,
            _ => Self::Chips,
        }
    }
}

/// One percussive sound, which starts loud and fades.
struct Strike {
    at_ms: u16,
    length_ms: u16,
    hertz: u16,
    /// How much of it is noise rather than a note, from 0 to 1.
    noise: f32,
}

const fn strike(at_ms: u16, length_ms: u16, hertz: u16, noise: f32) -> Strike {
    Strike { at_ms, length_ms, hertz, noise }
}

const DICE: [Strike; 6] = [
    strike(0, 35, 1150, 0.6),
    strike(45, 30, 1500, 0.6),
    strike(130, 28, 1250, 0.6),
    strike(185, 22, 1650, 0.5),
    strike(255, 16, 1400, 0.5),
    strike(290, 12, 1800, 0.5),
];
const CARD: [Strike; 2] = [strike(0, 130, 0, 1.0), strike(85, 35, 190, 0.4)];
const CHIPS: [Strike; 3] =
    [strike(0, 30, 3900, 0.25), strike(55, 30, 4500, 0.25), strike(90, 45, 4150, 0.2)];
const WIN: [Strike; 4] = [
    strike(0, 400, 523, 0.0),
    strike(100, 400, 659, 0.0),
    strike(200, 400, 784, 0.0),
    strike(300, 600, 1047, 0.0),
];
const LOSS: [Strike; 2] = [strike(0, 400, 294, 0.0), strike(180, 600, 220, 0.0)];

/// The notes of hits go up a pentatonic scale.
const SCALE: [u16; 11] = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568];

fn blow(hits: usize, hurts: bool) -> Vec<Strike> {
    let notes = (0..)
        .zip(SCALE)
        .take(hits)
        .map(|(index, hertz)| strike(420 + 130 * index, 320, hertz, 0.1));
    let thud = hurts.then_some(strike(420, 380, 90, 0.3));
    [strike(0, 300, 0, 1.0)].into_iter().chain(notes).chain(thud).collect()
}

const SAMPLES_A_MS: usize = 24;
const VOLUME: f32 = 0.25;

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// Plays `sound`, or stays silent if the browser can't.
pub fn play(sound: Sound) {
    let strikes: &[Strike] = match sound {
        Sound::Dice => &DICE,
        Sound::Card => &CARD,
        Sound::Chips => &CHIPS,
        Sound::Blow { hits, hurts } => &blow(hits, hurts),
        Sound::Win => &WIN,
        Sound::Loss => &LOSS,
    };
    CONTEXT.with_borrow_mut(|context| {
        // The browser may close a context at any time, and a closed one can't be resumed.
        if context.as_ref().is_none_or(|it| it.state() == AudioContextState::Closed) {
            *context = AudioContext::new().ok();
        }
        if let Some(context) = context {
            let _ = start(context, &samples(strikes));
        }
    });
}

fn samples(strikes: &[Strike]) -> Vec<f32> {
    let (mut samples, mut random) = (Vec::new(), 1_u32);
    for strike in strikes {
        let [start, length] =
            [strike.at_ms, strike.length_ms].map(|ms| usize::from(ms) * SAMPLES_A_MS);
        samples.resize(samples.len().max(start + length), 0.0);
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let hiss = random as i32 as f32 / i32::MAX as f32;
            let turns = (index * usize::from(strike.hertz)) as f32 / (SAMPLES_A_MS * 1000) as f32;
            let triangle = 4.0 * (turns.fract() - 0.5).abs() - 1.0;
            let left = 1.0 - index as f32 / length as f32;
            *sample += VOLUME * left * left * left * (triangle + strike.noise * (hiss - triangle));
        }
    }
    samples
}

fn start(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    if context.state() != AudioContextState::Running {
        // It is rejected if the context is closed meanwhile. The next sound then makes a new one.
        on_settled(&context.resume()?, Rc::new(drop));
    }
    let buffer = context.create_buffer(1, samples.len() as u32, (SAMPLES_A_MS * 1000) as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
