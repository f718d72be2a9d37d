import { type RefObject, useLayoutEffect, useRef } from "react";

/** The value from the last render, for a listener that is added only once. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
