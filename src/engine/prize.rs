//! The prizes that the puzzles and the game Prizes put on each hand.

/// Every prize, in coins. A negative one is a trap.
pub(crate) const PRIZES: [i8; 13] = [-3, -2, -2, -1, 1, 1, 1, 2, 2, 2, 3, 3, 5];

/// The transcript's line for this `row` of prizes.
pub(crate) fn row_line(row: &[i8]) -> String {
    let mut line = "Prizes:".to_owned();
    row.iter().for_each(|&prize| line += &format!(" {:+}", i32::from(prize)));
    line + "\n"
}

/// `coins` as it is shown on screen, with a true minus sign: "3" or "−2".
pub(crate) fn amount(coins: i32) -> String {
    format!("{}{}", if coins < 0 { "−" } else { "" }, coins.unsigned_abs())
}

/// `prize` as it is shown on screen: "+3" or "−2".
pub(crate) fn signed(prize: i8) -> String {
    [if prize > 0 { "+" } else { "" }, &amount(prize.into())].concat()
}
