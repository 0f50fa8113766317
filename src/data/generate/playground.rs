//! The small sets in the plane, with short coordinates that a student can follow on paper.

use std::f64::consts::TAU;

use super::{Distribution, alternate, snap};
use crate::data::{DataError, Dataset};
use crate::random::{Random, Stream};

type Place = [f64; 2];

const HALF_WIDTH: f64 = 2.4;
const HALF_HEIGHT: f64 = 1.7;
/// These first rows have one decimal, and keep clear of each other.
const SPACED_ROWS: usize = 200;
/// These rows press against the margin, so that the gap between the classes is the one asked for.
const PRESSING_ROWS: std::ops::Range<usize> = 5..11;
/// In the noisy set, this row lies between the two `BETWEEN` rows and is flipped first.
const MIDDLE_ROW: usize = 4;
const BETWEEN: [usize; 2] = [0, 2];

pub(super) enum Pattern {
    Sides(Line),
    Noisy(Line),
    Xor,
    Ring,
}

pub(super) struct Line {
    normal: Place,
    offset: f64,
    margin: f64,
}

impl Line {
    /// A line that passes near the origin but not through it, so that the bias matters.
    fn random(margin: f64, random: &mut Random) -> Self {
        let (sin, cos) = libm::sincos(random.between(0.0, TAU));
        let side = f64::from(alternate(random.below(2)));
        Self { normal: [cos, sin], offset: side * random.between(0.2, 0.5), margin }
    }

    /// How far `point` is past the margin, on the side of `label`.
    fn depth(&self, [x, y]: Place, label: i8) -> f64 {
        f64::from(label) * (self.normal[0] * x + self.normal[1] * y - self.offset) - self.margin
    }
}

impl Pattern {
    pub fn sides(margin: f64, random: &mut Random) -> Self {
        Self::Sides(Line::random(margin, random))
    }

    pub fn noisy(margin: f64, random: &mut Random) -> Self {
        Self::Noisy(Line::random(margin, random))
    }

    /// Rows whose place makes the set inseparable for every seed.
    fn placed(&self, earlier: &[Place]) -> Option<Place> {
        match (self, earlier.len()) {
            // Each class gets two opposite points, so both hulls hold the origin.
            (Self::Xor | Self::Ring, row @ (2 | 3)) => Some(earlier[row - 2].map(|value| 0.0 - value)),
            (Self::Noisy(_), MIDDLE_ROW) => {
                Some(midpoint(earlier[BETWEEN[0]], earlier[BETWEEN[1]]).map(|value| snap(value, 10.0)))
            }
            _ => None,
        }
    }

    /// Whether `point` may be the next row. A pressing row may be `slack` past the margin.
    fn allows(&self, point: Place, earlier: &[Place], slack: f64) -> bool {
        let (row, [x, y]) = (earlier.len(), point);
        let label = alternate(row);
        match self {
            Self::Noisy(_) if row == BETWEEN[1] && !leaves_a_middle(earlier[BETWEEN[0]], point) => false,
            Self::Sides(line) | Self::Noisy(line) => {
                let depth = line.depth(point, label);
                depth > 0.0 && (depth < slack || !PRESSING_ROWS.contains(&row))
            }
            Self::Xor => f64::from(label) * x * y < 0.0 && x.abs().min(y.abs()) > 0.35,
            Self::Ring if label > 0 => (0.02..0.7).contains(&(x * x + y * y)),
            Self::Ring => (2.0..3.1).contains(&(x * x + y * y)),
        }
    }

    fn draw(&self, earlier: &[Place], random: &mut Random) -> Place {
        let (per_unit, neighbours) = match earlier.len() {
            ..SPACED_ROWS => (10.0, earlier),
            SPACED_ROWS..2000 => (100.0, &[][..]),
            _ => (1000.0, &[][..]),
        };
        // Both demands on the point are relaxed with each failed try, so the search always ends.
        let (mut slack, mut room) = (0.0, 0.6);
        loop {
            let point = [HALF_WIDTH, HALF_HEIGHT].map(|half| snap(random.between(-half, half), per_unit));
            if !self.allows(point, earlier, slack) {
                slack += 1e-5;
            } else if neighbours.iter().any(|&other| squared_distance(point, other) < room * room) {
                room *= 0.93;
            } else {
                return point;
            }
        }
    }
}

impl Distribution for Pattern {
    fn sample(&self, count: usize, random: &mut Random) -> Result<Dataset, DataError> {
        let mut points = Vec::with_capacity(count);
        for _ in 0..count {
            // Each row has its own stream, so a new margin leaves most rows where they were.
            let own = &mut Random::new(random.bits(), Stream::Data);
            points.push(self.placed(&points).unwrap_or_else(|| self.draw(&points, own)));
        }
        Dataset::new(points.into_flattened(), (0..count).map(alternate).collect(), 2)
    }

    fn arrange_flips(&self, order: &mut Vec<usize>) {
        if matches!(self, Self::Noisy(_)) && order.len() > MIDDLE_ROW {
            order.retain(|row| *row != MIDDLE_ROW && !BETWEEN.contains(row));
            order.insert(0, MIDDLE_ROW);
            order.extend(BETWEEN);
        }
    }
}

fn midpoint(a: Place, b: Place) -> Place {
    [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0]
}

/// Whether the point halfway between these two is clear of both, and has one decimal.
fn leaves_a_middle(a: Place, b: Place) -> bool {
    squared_distance(a, b) > 0.5
        && midpoint(a, b).iter().all(|&value| (value - snap(value, 10.0)).abs() < 0.01)
}

fn squared_distance(a: Place, b: Place) -> f64 {
    let (dx, dy) = (a[0] - b[0], a[1] - b[1]);
    dx * dx + dy * dy
}
