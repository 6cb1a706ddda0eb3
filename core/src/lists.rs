//! Edits of fixed-capacity lists that, unlike `insert`, `remove` and `sort`, have no path to a panic.

use heapless::VecView;

/// Removes up to `count` items from the front.
pub(crate) fn drop_first<T>(list: &mut VecView<T>, count: usize) {
    let mut seen = 0;
    list.retain(|_| {
        seen += 1;
        seen > count
    });
}

/// Appends `item`, dropping the first to make room.
pub(crate) fn push_evicting<T>(list: &mut VecView<T>, item: T) {
    if list.is_full() {
        drop_first(list, 1);
    }
    let _ = list.push(item);
}

/// Adds `item` to a list in rising order of `key`. If it is full, whichever comes last is lost, and the result is false.
pub(crate) fn insert_sorted<T, Key: Ord>(list: &mut VecView<T>, mut item: T, key: impl Fn(&T) -> Key) -> bool {
    for other in list.iter_mut() {
        if key(&item) < key(other) {
            core::mem::swap(other, &mut item);
        }
    }
    list.push(item).is_ok()
}
