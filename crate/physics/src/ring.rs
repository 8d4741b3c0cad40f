//! A ring buffer: once it is full, each new item overwrites the oldest.

use alloc::vec::Vec;
use core::ops::Index;

#[derive(Clone, Debug)]
pub(crate) struct Ring<T> {
    items: Vec<T>,
    capacity: usize,
    /// The index of the oldest item, which is the next to be overwritten.
    oldest: usize,
}

impl<T> Ring<T> {
    /// An empty buffer. `capacity` must be above zero.
    pub fn new(capacity: usize) -> Self {
        Self { items: Vec::new(), capacity, oldest: 0 }
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Allocates the full capacity at once.
    pub fn reserve(&mut self) {
        self.items.reserve_exact(self.capacity() - self.len());
    }

    // #region ring
    pub fn push(&mut self, item: T) {
        if self.items.len() < self.capacity {
            self.items.push(item);
        } else {
            self.items[self.oldest] = item;
            self.oldest = (self.oldest + 1) % self.capacity;
        }
    }
    // #endregion

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.oldest = 0;
    }

    /// From the oldest item to the newest.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        let (newer, older) = self.items.split_at(self.oldest);
        older.iter().chain(newer)
    }
}

/// Index 0 is the oldest item.
impl<T> Index<usize> for Ring<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        let at = self.oldest + index;
        &self.items[if at < self.len() { at } else { at - self.len() }]
    }
}
