// A mask as text: base 64 variable-length quantities, as in source maps. Each band gives the gap above it, its height,
// how many span ends it has, and each end as its difference from that of the band before. Equal masks give equal text.
import type { Band, Mask } from "../../geometry/mask.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const VALUES = new Uint8Array(128);
for (let value = 0; value < DIGITS.length; value++) VALUES[DIGITS.charCodeAt(value)] = value;
/** A digit this high has more after it. */
const MORE = 32;

export function encode(mask: Mask): string {
  const digits: string[] = [];
  const write = (number: number): void => {
    let rest = number < 0 ? 1 - 2 * number : 2 * number;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) digits.push(DIGITS[MORE + (rest % MORE)]);
    digits.push(DIGITS[rest]);
  };
  mask.forEach(({ top, bottom, spans }, i) => {
    const last: Band | undefined = mask[i - 1];
    write(top - (last?.bottom ?? 0));
    write(bottom - top);
    write(spans.length);
    for (let k = 0; k < spans.length; k++) write(spans[k] - (last?.spans[k] ?? spans[k - 1] ?? 0));
  });
  return digits.join("");
}

export function decode(text = ""): Mask {
  let place = 0;
  const read = (): number => {
    let sum = 0;
    for (let digit = MORE, weight = 1; digit >= MORE; weight *= MORE) {
      digit = VALUES[text.charCodeAt(place++)];
      sum += (digit % MORE) * weight;
    }
    return sum % 2 === 0 ? sum / 2 : (1 - sum) / 2;
  };
  const bands: Band[] = [];
  for (let last: Band | undefined; place < text.length; bands.push(last)) {
    const top = read() + (last?.bottom ?? 0);
    const bottom = top + read();
    const spans: number[] = [];
    for (let k = 0, count = read(); k < count; k++) spans.push(read() + (last?.spans[k] ?? spans[k - 1] ?? 0));
    last = { top, bottom, spans };
  }
  return bands;
}
