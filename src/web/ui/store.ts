import { useSyncExternalStore } from "react";

/** A value that lives outside React, so that pointer handlers and painters can use it without a render. */
export interface Readable<T> {
  get(): T;
  subscribe(listener: () => void): () => void;
}

export interface Store<T> extends Readable<T> {
  set(value: T): void;
}

export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (Object.is(next, value)) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Adds an item to a list, and returns the way to take it out again. */
export function enlist<T>(list: Store<readonly T[]>, item: T): () => void {
  list.set([...list.get(), item]);
  return () => list.set(list.get().filter((other) => other !== item));
}

/** Renders again when the value changes, or only the part that `pick` returns, which must not be a new object. */
export function useStore<T>(store: Readable<T>): T;
export function useStore<T, Part>(store: Readable<T>, pick: (value: T) => Part): Part;
export function useStore<T>(store: Readable<T>, pick: (value: T) => unknown = (value) => value): unknown {
  return useSyncExternalStore(store.subscribe, () => pick(store.get()));
}
