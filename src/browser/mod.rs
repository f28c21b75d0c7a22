//! Wrappers for browser APIs: the DOM, the URL, the clock, random numbers, files, input and sound.

pub mod address;
pub mod clock;
pub mod files;
pub mod focus;
pub mod input_lock;
pub mod keys;
pub mod page;
pub mod paint;
mod promise;
pub mod referee;
pub mod sound;

/// A random number from the system, or failing that from the clock.
pub fn entropy() -> u32 {
    getrandom::u32().unwrap_or_else(|_| clock::now() as u32)
}
