/** The index of the last item whose key is at most `key`, or −1. The items must be sorted by key. */
export function lastAtOrBefore<T>(items: ArrayLike<T>, key: number, keyOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(items[middle]) <= key) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
