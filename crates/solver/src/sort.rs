//! One sort for all kinds of items, because each instance of a generic sort adds kilobytes to a
//! browser's download.

/// Sorts by key, lowest first. Items with the same key keep their order.
pub(crate) fn sorted_by<T: Copy>(items: &[T], key: impl Fn(&T) -> u64) -> Vec<T> {
    order(items.iter().map(key).zip(0..).collect()).iter().map(|&(_, index)| items[index]).collect()
}

/// Sorts keys, each with its index.
#[inline(never)]
pub(crate) fn order(mut keys: Vec<(u64, usize)>) -> Vec<(u64, usize)> {
    keys.sort_unstable();
    keys
}
