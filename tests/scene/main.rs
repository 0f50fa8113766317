//! Scenes and their links.

mod attributes;
mod corpus;
mod damage;
mod links;
mod rows;

use perceptron_lab::data::Dataset;
use perceptron_lab::internals::{Random, Stream};
use perceptron_lab::scene::{Scene, Source};

fn with_rows(data: Dataset) -> Scene {
    let mut scene = Scene::default();
    scene.data = Some(Source::Rows(data));
    scene
}

/// Rows with random labels, whose values come from `value`.
fn random_rows(rows: usize, dims: usize, value: impl Fn(&mut Random) -> f64) -> Dataset {
    let random = &mut Random::new(1, Stream::Data);
    let x = (0..rows * dims).map(|_| value(random)).collect();
    let y = (0..rows).map(|_| [-1, 1][random.below(2)]).collect();
    Dataset::new(x, y, dims).unwrap()
}

/// The link that a scene read from `link` writes.
fn rewritten(link: &str) -> String {
    Scene::from_link(link).unwrap().to_link().unwrap()
}

fn message(link: &str) -> String {
    Scene::from_link(link).unwrap_err().to_string()
}
