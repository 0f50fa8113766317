//! Uniform points in the cube [−1, 1]ᵈ, labelled by the hyperplane through d more such points.

use super::Distribution;
use crate::data::{DataError, Dataset};
use crate::random::Random;

pub(super) struct Hyperplane {
    /// A unit vector, bias first.
    pub weights: Vec<f64>,
}

impl Hyperplane {
    /// Gram–Schmidt on the points (1, x), then on a random vector: what is left of that one is
    /// orthogonal to every point, and as likely to face one way as the other.
    pub fn random(dims: usize, random: &mut Random) -> Self {
        let mut basis: Vec<Vec<f64>> = Vec::with_capacity(dims);
        for _ in 0..dims {
            let point = std::iter::once(1.0).chain(uniform(dims, random)).collect();
            basis.push(orthonormal(point, &basis));
        }
        Self { weights: orthonormal(uniform(dims + 1, random).collect(), &basis) }
    }
}

impl Distribution for Hyperplane {
    fn sample(&self, count: usize, random: &mut Random) -> Result<Dataset, DataError> {
        let (bias, normal) = (self.weights[0], &self.weights[1..]);
        let x: Vec<f64> = uniform(count * normal.len(), random).collect();
        let label = |row| if bias + dot(normal, row) > 0.0 { 1 } else { -1 };
        let y = x.chunks_exact(normal.len()).map(label).collect();
        Dataset::new(x, y, normal.len())
    }
}

fn uniform(count: usize, random: &mut Random) -> impl Iterator<Item = f64> {
    (0..count).map(|_| random.between(-1.0, 1.0))
}

fn orthonormal(mut vector: Vec<f64>, basis: &[Vec<f64>]) -> Vec<f64> {
    for unit in basis {
        let along = dot(&vector, unit);
        vector.iter_mut().zip(unit).for_each(|(value, unit)| *value -= along * unit);
    }
    let length = libm::sqrt(dot(&vector, &vector));
    vector.iter().map(|value| value / length).collect()
}

/// This is not `score::dot`: `data` lies below `score`, and the rows that links name depend on this order of summation.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
