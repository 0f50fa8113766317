//! Evenly spaced snapshots of a run, in bounded memory.

/// The most snapshots kept. Thinning halves them, so a long run keeps about a thousand.
const MOST: usize = 1400;

/// Snapshots at updates 0, `every`, 2 × `every`, …. When they get too many, `every` doubles.
#[derive(Debug)]
pub struct Checkpoints<T> {
    pub items: Vec<T>,
    every: u64,
    capacity: usize,
}

impl<T> Checkpoints<T> {
    /// Keeps within `budget` bytes, if that holds two snapshots of `size`.
    pub fn new(first: T, size: usize, budget: usize) -> Self {
        Self { items: vec![first], every: 1, capacity: (budget / size.max(1)).clamp(2, MOST) }
    }

    /// The update whose snapshot [`push`](Self::push) takes next.
    pub fn due(&self) -> u64 {
        self.items.len() as u64 * self.every
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
        if self.items.len() > self.capacity {
            self.items = self.items.drain(..).step_by(2).collect();
            self.every *= 2;
        }
    }

    /// The last snapshot at or before `update`, and its own update.
    pub fn before(&self, update: u64) -> (u64, &T) {
        let index = (update / self.every).min(self.items.len() as u64 - 1);
        (index * self.every, &self.items[index as usize])
    }

    /// The updates from one snapshot to the next.
    pub fn every(&self) -> u64 {
        self.every
    }

    pub fn is_complete(&self) -> bool {
        self.every == 1
    }
}
