//! Every public item that a release of the engine has offered, used as another crate would use it.
//!
//! The `const _` lines pin signatures, and the tests pin behaviour. Add to this, but change nothing:
//! whatever stops compiling or passing here has broken somebody's program.
#![cfg(test)]

/// Compiles only if each of the types has all of the traits, and can cross threads.
macro_rules! implement {
    ($($type:ty),+: $($traits:tt)+) => {
        const _: fn() = || {
            fn check<T: std::fmt::Debug + Send + Sync + Unpin + 'static + $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

mod caesar;
mod cards;
mod dungeon;
mod entries;
mod friends;
mod game;
mod high_card;
mod libraries;
mod point_match;
mod prizes;
mod puzzles;
mod readings;
mod records;
mod referee;
mod values;
