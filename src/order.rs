//! The site's one sort. Each use of the standard sort on a new type adds kilobytes to the download.

/// `items` in rising order of `key`; equal ones keep their order.
pub(crate) fn sorted<T>(items: Vec<T>, key: impl Fn(&T) -> (u64, u64)) -> Vec<T> {
    let keys: Vec<_> = items.iter().map(key).zip(0..).collect();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    let take = |(_, place): (_, usize)| items[place].take();
    heapsort(keys).into_iter().filter_map(take).collect()
}

fn heapsort(keys: Vec<((u64, u64), usize)>) -> Vec<((u64, u64), usize)> {
    std::collections::BinaryHeap::from(keys).into_sorted_vec()
}
