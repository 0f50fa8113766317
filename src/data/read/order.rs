//! Sorting, in little code.

use std::collections::BinaryHeap;

/// The standard sorts are faster, but each type that they sort adds about 5 kB to the WebAssembly.
pub fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}
