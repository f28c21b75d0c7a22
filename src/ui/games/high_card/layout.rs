//! Where the seats and cards go. All lengths are CSS pixels.
//!
//! CSS can compute this too, but a browser then does so again for each piece that it restyles, and
//! that was most of the time that a press took.

use crate::ui::hooks::Size;

/// A card's height, as a multiple of its width.
const CARD_SHAPE: f32 = 1.4;
/// How much of a card has to show for a finger to press it, where there is room.
const TOUCH_TARGET: f32 = 44.0;
/// Up to this many players have room for their whole names on any screen.
const FEW: usize = 4;

/// A piece's offset from the top centre of its container, and its clockwise tilt in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
    pub tilt: f32,
}

impl Spot {
    /// The CSS transform that puts a piece here.
    pub fn transform(self) -> String {
        // The tilt is written in tenths, because formatting a float would add to the download.
        let (x, y, tenths) = (whole(self.x), whole(self.y), whole(self.tilt * 10.0));
        format!("translate({x}px,{y}px) rotate({tenths}e-1deg)")
    }
}

/// The whole number nearest to `length`.
pub fn whole(length: f32) -> i32 {
    length.round_ties_even() as i32
}

/// Like `f32::clamp`, whose panic message would bring float formatting into the download.
fn clamp(least: f32, value: f32, most: f32) -> f32 {
    value.min(most).max(least)
}

/// Bhaskara's approximation, which is within 0.002 and far smaller than `f32::sin` in wasm.
fn sin(degrees: f32) -> f32 {
    let angle = degrees - 360.0 * (degrees / 360.0).round_ties_even();
    let product = angle.abs() * (180.0 - angle.abs());
    (4.0 * product / (40500.0 - product)).copysign(angle)
}

fn cos(degrees: f32) -> f32 {
    sin(degrees + 90.0)
}

/// Seats round an oval, with the played cards in a smaller oval between them. A `place` is counted
/// clockwise from the seat at the bottom, which is 0.
pub struct RingLayout {
    /// The widths of a face, a card and the widest label.
    pub face: f32,
    pub card: f32,
    pub label: f32,
    pub has_whole_names: bool,
    size: Size,
    players: f32,
    /// How many degrees of the oval the seats are spread over.
    arc: f32,
    /// The height below the far seats.
    depth: f32,
    /// The horizontal and vertical radius of the cards' oval.
    radii: (f32, f32),
}

impl RingLayout {
    pub fn new(players: usize, size: Size) -> Self {
        let Size { width, height, rem } = size;
        let (is_few, is_wide, players) = (players <= FEW, width >= 800.0, players as f32);
        let across = 1.35 * width / (players + 4.0).max(9.0);
        let face = clamp(26.0, across.min(2.28 * height / (players + 5.0).max(12.0)), 92.0);
        // The far seats take the height of a face and a label.
        let depth = (height - face - 30.0).max(0.0);
        let (arc, label) = match is_few {
            true if width >= 600.0 => (380.0, 7.6 * rem),
            true => (232.0, 7.0 * rem),
            false if is_wide => (300.0, 7.6 * rem),
            false => (316.0, (3.9 * rem).max(1.2 * face)),
        };
        let card = match is_few {
            true => (width / 5.0).min(depth / 3.0).min(108.0),
            false => (1.5 * width / (players + 4.4)).min(2.2 * depth / (players + 3.7)),
        };
        // With more than a few players, the seats at the sides are level with the cards.
        let side = match is_few {
            true => 0.0,
            false if is_wide => label + 1.2 * card,
            false => label + card / 2.0 + 2.0,
        };
        let growth = if is_few { 0.06 } else { 0.2 };
        let radii = (
            (width / 2.0 - side).min(0.34 * card * players),
            (depth / 2.0 - 0.72 * card).min(card * (0.64 + growth * players)),
        );
        let has_whole_names = is_few || is_wide;
        Self { face, card, label, has_whole_names, size, players, arc, depth, radii }
    }

    /// The top of a seat's face. Place 0 is below the ring, by the player's own cards.
    pub fn seat(&self, place: usize) -> Spot {
        let Size { width, height, .. } = self.size;
        if place == 0 {
            return Spot { x: 0.0, y: height + self.face, tilt: 0.0 };
        }
        let angle = (place as f32 / self.players - 0.5) * self.arc;
        // A narrow table has straight sides, so the oval is stretched and then cut off.
        let stretch = if width >= 600.0 { 1.06 } else { 1.25 };
        let x = clamp(-1.0, sin(angle) * stretch, 1.0) * (width - self.label) / 2.0;
        Spot { x, y: 4.0 + (1.0 - cos(angle)) * 0.57 * self.depth, tilt: 0.0 }
    }

    /// The middle of the played cards.
    pub fn centre(&self) -> Spot {
        Spot { x: 0.0, y: self.size.height - 4.0 - self.depth / 2.0, tilt: 0.0 }
    }

    /// The top of the card played from a seat.
    pub fn played_card(&self, place: usize) -> Spot {
        let angle = (place as f32 / self.players - 0.5) * 360.0;
        Spot {
            x: sin(angle) * self.radii.0,
            y: self.centre().y - cos(angle) * self.radii.1 - self.card * CARD_SHAPE / 2.0,
            // Each card lies at an angle of its own, as if it had been thrown.
            tilt: sin(place as f32 * 137.5 + 172.0) * 24.0 / self.players.max(4.0),
        }
    }
}

/// Seats in rows, for more players than a ring has room for.
pub struct CrowdLayout {
    /// The widths of a face, a card and a seat.
    pub face: f32,
    pub card: f32,
    pub seat_width: f32,
    pub seat_height: f32,
    /// Whether a card has room under its player's face, and need not cover it.
    pub is_roomy: bool,
    players: usize,
    columns: usize,
    /// The space above each row.
    gap: f32,
}

impl CrowdLayout {
    pub fn new(players: usize, Size { width, height, .. }: Size) -> Self {
        let columns_per_row = match width / height {
            1.5.. => 3.2,
            0.98.. => 1.6,
            _ => 1.2,
        };
        let columns = whole((players as f32 * columns_per_row).sqrt()).max(1) as usize;
        let rows = players.div_ceil(columns) as f32;
        let (seat_width, row_height) = (width / columns as f32, height / rows);
        let is_roomy = width >= 660.0 && height >= 400.0;
        let (card, face, seat_height) = if is_roomy {
            let card = (seat_width - 16.0).min((row_height - 38.0) / 2.3).min(64.0);
            (card, 0.9 * card, 2.4 * card + 16.0)
        } else {
            let card = (seat_width - 12.0).min((row_height - 17.0) / CARD_SHAPE).min(56.0);
            (card, 1.3 * card, CARD_SHAPE * card + 14.0)
        };
        let gap = (height - rows * seat_height) / (rows + 1.0);
        Self { face, card, seat_width, seat_height, is_roomy, players, columns, gap }
    }

    /// The top of the seat that is `place` seats after the first. A short last row is centred.
    pub fn seat(&self, place: usize) -> Spot {
        let (row, column) = (place / self.columns, place % self.columns);
        let in_row = self.columns.min(self.players - row * self.columns);
        Spot {
            x: (column as f32 - (in_row - 1) as f32 / 2.0) * self.seat_width,
            y: self.gap + row as f32 * (self.seat_height + self.gap),
            tilt: 0.0,
        }
    }
}

/// A player's own cards, fanned out in rows of even length.
pub struct HandLayout {
    /// The width of a card.
    pub card: f32,
    most_in_row: usize,
    /// How far each row is below the one before.
    row_step: f32,
    /// The tilt of a row's outermost cards, and how far they sink as a share of a card's width.
    tilt: f32,
    sag: f32,
}

impl HandLayout {
    /// The screen sizes here are those of the media queries in `styles/high-card.css`.
    pub fn new(Size { width, height, .. }: Size, is_crowded: bool) -> Self {
        let card = match is_crowded {
            true => clamp(44.0, 0.074 * height, 72.0),
            false if height < 480.0 && width >= 480.0 => 46.0,
            false => clamp(50.0, (0.163 * width).min(0.135 * height), 112.0),
        };
        if width >= 640.0 && height >= 480.0 {
            let most_in_row = if width >= 1200.0 { 17 } else { 13 };
            Self { card, most_in_row, row_step: (0.52 * card).max(48.0), tilt: 9.0, sag: 0.16 }
        } else {
            let row_step = match width >= 480.0 && height < 480.0 {
                true => clamp(30.0, (height - 228.0) / 3.0, TOUCH_TARGET),
                false => (0.78 * card).max(TOUCH_TARGET),
            };
            Self { card, most_in_row: 9, row_step, tilt: 4.0, sag: 0.09 }
        }
    }

    /// The height that this many `cards` need.
    pub fn height(&self, cards: usize) -> f32 {
        let rows = cards.div_ceil(self.most_in_row).max(1);
        CARD_SHAPE * self.card + (rows - 1) as f32 * self.row_step + 18.0
    }

    /// The top of the card at `index`, in a hand of this many `cards` that is `width` wide.
    pub fn held_card(&self, index: usize, cards: usize, width: f32) -> Spot {
        let rows = cards.div_ceil(self.most_in_row);
        let row = index * rows / cards;
        let (first, end) = ((row * cards).div_ceil(rows), ((row + 1) * cards).div_ceil(rows));
        let from_middle = index as f32 - (first + end - 1) as f32 / 2.0;
        let gaps = (end - first - 1).max(1) as f32;
        // From -1 at the left to 1 at the right. A short row is only the middle of that curve.
        let bend = from_middle / (gaps / 2.0).max(3.0);
        Spot {
            x: from_middle
                * (0.8 * self.card).max(TOUCH_TARGET).min((width - 1.24 * self.card) / gaps),
            y: 8.0 + row as f32 * self.row_step + bend * bend * self.sag * self.card,
            tilt: bend * self.tilt,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn size(width: f32, height: f32) -> Size {
        Size { width, height, rem: 16.0 }
    }

    /// The space above a player's own cards on small and large phones, in landscape and on a laptop.
    const SCENES: [Size; 4] =
        [size(304.0, 230.0), size(359.0, 310.0), size(340.0, 280.0), size(912.0, 470.0)];

    fn is_inside(spot: Spot, width: f32, height: f32, scene: Size) -> bool {
        spot.x.abs() + width / 2.0 <= scene.width / 2.0 + 0.5
            && spot.y >= 0.0
            && spot.y + height <= scene.height + 0.5
    }

    #[test]
    fn sine_is_close_to_the_real_one() {
        for degrees in (-720..2000).map(|it| it as f32) {
            assert!((sin(degrees) - degrees.to_radians().sin()).abs() < 0.002, "{degrees}");
        }
    }

    #[test]
    fn a_transform_has_whole_pixels_and_tenths_of_a_degree() {
        let spot = Spot { x: -10.6, y: 3.2, tilt: -1.26 };
        assert_eq!(spot.transform(), "translate(-11px,3px) rotate(-13e-1deg)");
    }

    #[test]
    fn a_ring_is_symmetrical_and_fits_its_scene() {
        for (scene, players) in SCENES.into_iter().flat_map(|it| (2..=13).map(move |n| (it, n))) {
            let ring = RingLayout::new(players, scene);
            for place in 0..players {
                let card = ring.played_card(place);
                assert!(is_inside(card, ring.card, ring.card * CARD_SHAPE, scene), "{card:?}");
            }
            for place in 1..players {
                let (seat, opposite) = (ring.seat(place), ring.seat(players - place));
                assert!(is_inside(seat, ring.label, ring.face, scene), "{seat:?} in {scene:?}");
                assert!((seat.x + opposite.x).abs() < 0.1 && (seat.y - opposite.y).abs() < 0.1);
            }
            assert!(ring.seat(1).x <= 0.0, "play goes clockwise from the bottom");
        }
    }

    #[test]
    fn a_crowd_fits_its_scene_and_no_seats_overlap() {
        for (scene, players) in SCENES.into_iter().flat_map(|it| (14..=52).map(move |n| (it, n))) {
            let crowd = CrowdLayout::new(players, scene);
            let (width, height) = (crowd.seat_width, crowd.seat_height);
            for place in 1..players {
                let (before, seat) = (crowd.seat(place - 1), crowd.seat(place));
                assert!(is_inside(seat, width, height, scene), "{seat:?} in {scene:?}");
                assert!(seat.x - before.x > width - 0.1 || seat.y - before.y >= height);
            }
        }
    }

    #[test]
    fn a_hand_fits_its_space_and_shows_every_corner() {
        for (window, width) in [(size(320.0, 568.0), 304.0), (size(1280.0, 800.0), 672.0)] {
            let hand = HandLayout::new(window, false);
            for cards in 1..=26 {
                let spots: Vec<_> = (0..cards).map(|it| hand.held_card(it, cards, width)).collect();
                // The outermost cards may sink a little into the margin below.
                let space = size(width, hand.height(cards) + 8.0);
                let fits = |&spot| is_inside(spot, hand.card, hand.card * CARD_SHAPE, space);
                assert!(spots.iter().all(fits), "{cards} cards in {window:?}");
                let is_clear = |it: &[Spot]| it[1].x - it[0].x >= 24.0 || it[1].y - it[0].y >= 24.0;
                assert!(spots.windows(2).all(is_clear), "{cards} cards in {window:?}");
            }
        }
    }
}
