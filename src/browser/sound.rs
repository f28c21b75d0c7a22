//! A few short sounds, synthesised so that there is nothing to download.

use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// Something that the table can be heard to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Dice,
    Card,
    Chips,
    Win,
    Loss,
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays `sound`, or stays silent if the browser can't.
pub fn play(sound: Sound) {
    let (pitches, gap, length): (&[f32], f64, f64) = match sound {
        Sound::Dice => (&[210.0, 150.0, 260.0, 180.0], 0.055, 0.045),
        Sound::Card => (&[330.0], 0.0, 0.05),
        Sound::Chips => (&[1900.0, 2300.0], 0.06, 0.05),
        Sound::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.1, 0.4),
        Sound::Loss => (&[294.0, 220.0], 0.18, 0.4),
    };
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            let _ = context.resume();
            for (index, &pitch) in pitches.iter().enumerate() {
                let start = context.current_time() + gap * index as f64;
                let _ = note(context, pitch, start, start + length);
            }
        }
    });
}

fn note(context: &AudioContext, pitch: f32, start: f64, end: f64) -> Result<(), JsValue> {
    let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.2, start)?;
    volume
        .gain()
        .exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&volume)?
        .connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
