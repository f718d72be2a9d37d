/**
 * The one cache: `build` runs once for each key, and its result lives as long as the key does. `input` is for what
 * `build` needs besides. It is no part of the key, so give `isFresh` if the result can differ with it.
 */
export function memoize<Key extends object, Value, Input = void>(
  build: (key: Key, input: Input) => Value,
  isFresh?: (kept: Value, input: Input) => boolean,
): (key: Key, input: Input) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, input) => {
    const kept = values.get(key) as Value;
    if ((kept !== undefined || values.has(key)) && (!isFresh || isFresh(kept, input))) return kept;
    const value = build(key, input);
    values.set(key, value);
    return value;
  };
}

/** As `memoize`, for a pair of keys. The result lives as long as both do. */
export function memoizePair<First extends object, Second extends object, Value>(
  build: (first: First, second: Second) => Value,
): (first: First, second: Second) => Value {
  const bySecond = memoize((first: First) => memoize((second: Second) => build(first, second)));
  return (first, second) => bySecond(first)(second);
}

/** Sets an entry of a cache whose keys have no bound. One that holds more than `most` is emptied first. */
export function keepFew<Key, Value>(cache: Map<Key, Value>, most: number, key: Key, value: Value): void {
  if (cache.size > most) cache.clear();
  cache.set(key, value);
}
