//! Stable sorting that is compiled once in the page, where each of the standard sorts would add about 4 kB.

use std::cmp::Ordering;

pub(crate) trait Sort<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") {
            let sources = sorted_places(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            arrange(self, sources);
        } else {
            self.sort_by(compare);
        }
    }
}

#[inline(never)]
fn sorted_places(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// Brings to each place the item that `sources` names for it.
fn arrange<T>(items: &mut [T], mut sources: Vec<usize>) {
    for start in 0..items.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_way_sorts_as_the_standard_one_does() {
        for count in 0..40 {
            let mut items = Vec::from_iter((0..count).map(|place| (place * place * 7 % 11, place)));
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            let sources = sorted_places(count, &mut |a, b| items[a].0.cmp(&items[b].0));
            arrange(&mut items, sources);
            assert_eq!(items, expected);
        }
    }
}
