//! A QR factorisation of a few vectors, kept up to date as vectors come and go.

use super::dot;
use super::vector::{add_scaled, norm};

/// Each round of Gram–Schmidt gains about 16 digits; columns of very different size need several.
const MAX_ROUNDS: usize = 12;

/// Vector j is Σᵢ `r[j][i]` × `q[i]`, for i ≤ j. The `q` are orthonormal.
#[derive(Default)]
pub struct Basis {
    q: Vec<Vec<f64>>,
    r: Vec<Vec<f64>>,
}

/// A vector, as its coordinates on the basis and the part that is orthogonal to it.
pub struct Projection {
    pub along: Vec<f64>,
    pub rest: Vec<f64>,
    pub distance: f64,
}

impl Basis {
    pub fn project(&self, vector: &[f64]) -> Projection {
        let (mut along, mut rest) = (vec![0.0; self.q.len()], vector.to_vec());
        let mut distance = norm(&rest);
        for _ in 0..MAX_ROUNDS {
            for (coordinate, unit) in along.iter_mut().zip(&self.q) {
                let part = dot(unit, &rest);
                add_scaled(&mut rest, -part, unit);
                *coordinate += part;
            }
            if self.q.len() == rest.len() {
                rest.fill(0.0);
            }
            // Without much cancellation, what is left is orthogonal to working precision.
            let before = std::mem::replace(&mut distance, norm(&rest));
            if distance == 0.0 || distance > before / 2.0 {
                break;
            }
        }
        Projection { along, rest, distance }
    }

    /// Adds a vector that is not in the span.
    pub fn push(&mut self, Projection { mut along, rest, distance }: Projection) {
        along.push(distance);
        self.r.push(along);
        self.q.push(rest.iter().map(|value| value / distance).collect());
    }

    /// Takes a vector out, and makes R triangular again by Givens rotations.
    pub fn remove(&mut self, index: usize) {
        self.r.remove(index);
        for at in index..self.r.len() {
            let (upper, lower) = (self.r[at][at], self.r[at][at + 1]);
            let length = norm(&[upper, lower]);
            let (cos, sin) = (upper / length, lower / length);
            let rotate = |a: f64, b: f64| (cos * a + sin * b, cos * b - sin * a);
            for column in &mut self.r[at..] {
                (column[at], column[at + 1]) = rotate(column[at], column[at + 1]);
            }
            self.r[at].pop();
            let (first, second) = self.q.split_at_mut(at + 1);
            for (a, b) in first[at].iter_mut().zip(&mut second[0]) {
                (*a, *b) = rotate(*a, *b);
            }
        }
        self.q.pop();
    }

    /// The combination of the vectors that has the coordinates `along`: R⁻¹ × `along`.
    pub fn combination(&self, along: &[f64]) -> Vec<f64> {
        let mut factors = along.to_vec();
        for (at, column) in self.r.iter().enumerate().rev() {
            let factor = factors[at] / column[at];
            add_scaled(&mut factors[..at], -factor, &column[..at]);
            factors[at] = factor;
        }
        factors
    }

    /// The coordinates of the shortest w that has these products with the vectors: R⁻ᵀ × `products`.
    pub fn shortest_with(&self, products: &[f64]) -> Vec<f64> {
        let mut along: Vec<f64> = Vec::with_capacity(products.len());
        for (at, column) in self.r.iter().enumerate() {
            along.push((products[at] - dot(&column[..at], &along)) / column[at]);
        }
        along
    }

    /// Adds to `target` the vector that has the coordinates `along`.
    pub fn add_to(&self, target: &mut [f64], along: &[f64]) {
        for (&coordinate, unit) in along.iter().zip(&self.q) {
            add_scaled(target, coordinate, unit);
        }
    }
}
