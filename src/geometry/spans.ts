/** Stretches of a line as `[start, end, start, end, …]`, sorted and apart, in shares of the line's length. */
export type Spans = readonly number[];

export const NO_SPANS: Spans = [];

/** Walks two lists of spans together, keeping the stretches where `keep` holds. */
function combine(a: Spans, b: Spans, keep: (inA: boolean, inB: boolean) => boolean): Spans {
  const result: number[] = [];
  let i = 0;
  let j = 0;
  while (i < a.length || j < b.length) {
    const at = j >= b.length || (i < a.length && a[i] < b[j]) ? a[i] : b[j];
    while (i < a.length && a[i] === at) i++;
    while (j < b.length && b[j] === at) j++;
    if (keep(i % 2 === 1, j % 2 === 1) !== (result.length % 2 === 1)) result.push(at);
  }
  return result;
}

export function unite(a: Spans, b: Spans): Spans {
  if (a.length === 0) return b;
  return b.length === 0 ? a : combine(a, b, (inA, inB) => inA || inB);
}

export function intersect(a: Spans, b: Spans): Spans {
  return a === b ? a : combine(a, b, (inA, inB) => inA && inB);
}

export function subtract(a: Spans, b: Spans): Spans {
  return a.length === 0 || b.length === 0 ? a : combine(a, b, (inA, inB) => inA && !inB);
}

/** How much of the spans lies between two shares. */
export function measure(spans: Spans, from = -Infinity, to = Infinity): number {
  let total = 0;
  for (let i = 0; i < spans.length; i += 2) total += Math.max(0, Math.min(to, spans[i + 1]) - Math.max(from, spans[i]));
  return total;
}

export function spansHold(spans: Spans, share: number): boolean {
  for (let i = 0; i < spans.length; i += 2) if (share >= spans[i] && share <= spans[i + 1]) return true;
  return false;
}
