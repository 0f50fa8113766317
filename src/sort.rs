//! Sorting, in little code.
//!
//! The standard sorts are faster, but each type and key that they sort adds over a kilobyte to the page's
//! download. So they are kept for the lists whose sorting takes a noticeable time.

use std::collections::BinaryHeap;

pub fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}

/// Items with equal keys keep their order.
pub fn sorted_by_key<T>(items: Vec<T>, key: fn(&T) -> i64) -> Vec<T> {
    let order = sorted(items.iter().map(key).zip(0_usize..).collect());
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.iter().filter_map(|&(_, place)| items[place].take()).collect()
}

#[cfg(test)]
mod tests {
    use super::sorted_by_key;

    #[test]
    fn equal_keys_keep_their_order() {
        let sorted = sorted_by_key(vec![(2, 'b'), (-1, 'c'), (2, 'a'), (0, 'd')], |item| item.0);
        assert_eq!(sorted, [(-1, 'c'), (0, 'd'), (2, 'b'), (2, 'a')]);
    }
}
