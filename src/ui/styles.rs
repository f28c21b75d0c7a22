//! The style sheets that come with each part. The rest are inlined in `index.html`.
//!
//! Each function is named after its part, and is called when that has loaded.

use crate::browser::page::add_styles;

pub fn caesar() {
    add_styles("caesar-styles", include_str!("../../styles/caesar.css"));
}

pub fn point_match() {
    add_styles("point-match-styles", include_str!("../../styles/point-match.css"));
}

pub fn puzzle() {
    add_styles("puzzle-styles", include_str!("../../styles/puzzle.css"));
}

/// High Card's cards are in the lobby too, so its styles are inlined.
pub fn high_card() {}

pub use high_card as daily;

/// These pages can show any game's table.
pub fn pages() {
    caesar();
    point_match();
    puzzle();
    add_styles("lists-styles", include_str!("../../styles/lists.css"));
    add_styles("results-styles", include_str!("../../styles/results.css"));
    add_styles("review-styles", include_str!("../../styles/review.css"));
}

pub fn check() {
    add_styles("check-styles", include_str!("../../styles/check.css"));
}
