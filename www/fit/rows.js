// Finds a row by its time.

/**
 * The row whose value is nearest, by binary search.
 * @param {ArrayLike<number>} rising
 * @param {number} value
 */
export function rowNear(rising, value) {
  let [low, high] = [0, rising.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (value > (rising[middle] + rising[middle + 1]) / 2) low = middle + 1;
    else high = middle;
  }
  return low;
}
