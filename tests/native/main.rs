//! The engine, the storage layer and the live table, tested natively.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../portable/mod.rs"]
mod portable;

mod caesar_tables;
mod cases;
mod coach;
mod conformance;
#[cfg(feature = "web")]
mod device;
mod dungeon;
mod friends;
#[cfg(feature = "web")]
mod game_list;
#[cfg(feature = "web")]
mod input_lock;
#[cfg(feature = "web")]
mod interrupted;
#[cfg(feature = "web")]
mod links;
#[cfg(feature = "web")]
mod matches;
#[cfg(feature = "web")]
mod migration;
mod mistakes;
mod odds;
#[cfg(feature = "web")]
mod ownership;
#[cfg(feature = "web")]
mod people;
mod players;
mod prizes;
mod puzzles;
mod referee;
#[cfg(feature = "web")]
mod restores;
#[cfg(feature = "web")]
mod rivals;
#[cfg(feature = "web")]
mod runs;
#[cfg(feature = "web")]
mod session;
#[cfg(feature = "web")]
mod storage;
#[cfg(feature = "web")]
mod streaks;
mod twists;
mod uniformity;
mod whist;
