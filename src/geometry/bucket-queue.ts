const BUCKETS = 2048;
/** The last bucket holds every key beyond the others, until they are used up. */
const BEYOND = BUCKETS - 1;

/**
 * Dial's queue. Whole numbers in rough order of a rising key: bucket by bucket, and within one the latest first. A
 * search on it is
 * exact if it reopens what it improves, and runs until `floor` passes its best result.
 */
export class BucketQueue {
  /** Every item pushed since the last `restart` is at a position from 1 to `count`. */
  items = new Int32Array(1024);
  keys = new Float64Array(1024);
  count = 0;
  private links = new Int32Array(1024);
  private readonly heads = new Int32Array(BUCKETS);
  private current = 0;
  private waiting = 0;
  private highest = 0;
  private origin = 0.5;
  private density = 0.5;

  /** Empties it, for keys from `least` up, in buckets of this width. */
  restart(least: number, width: number): void {
    if (this.waiting > 0) this.heads.fill(0, this.current, this.highest + 1);
    this.count = this.current = this.waiting = this.highest = 0;
    // Half a bucket early, so that rounding scatters no round keys over two buckets.
    this.origin = least - width / 2;
    this.density = 1 / width;
  }

  /** No waiting key is less than this, unless it was so when pushed. */
  get floor(): number {
    return this.origin + this.current / this.density;
  }

  push(item: number, key: number): void {
    const position = ++this.count;
    if (position === this.items.length) this.grow();
    this.items[position] = item;
    this.keys[position] = key;
    this.waiting++;
    this.file(position, key);
  }

  /** The position of the next item, or 0 when none is left. */
  pop(): number {
    if (this.waiting === 0) return 0;
    const { heads } = this;
    let bucket = this.current;
    while (heads[bucket] === 0) bucket++;
    if (bucket === BEYOND) bucket = this.moveOn();
    const position = heads[bucket];
    heads[bucket] = this.links[position];
    this.current = bucket;
    this.waiting--;
    return position;
  }

  private file(position: number, key: number): void {
    const offset = (key - this.origin) * this.density;
    const bucket = offset < BEYOND ? Math.max(offset | 0, this.current) : BEYOND;
    this.links[position] = this.heads[bucket];
    this.heads[bucket] = position;
    if (bucket > this.highest) this.highest = bucket;
  }

  private moveOn(): number {
    const rest: number[] = [];
    for (let position = this.heads[BEYOND]; position > 0; position = this.links[position]) rest.push(position);
    this.heads[BEYOND] = this.current = this.highest = 0;
    this.origin = rest.reduce((least, position) => Math.min(least, this.keys[position]), Infinity);
    for (const position of rest.reverse()) this.file(position, this.keys[position]);
    return 0;
  }

  private grow(): void {
    const { items, keys, links } = this;
    this.items = new Int32Array(2 * items.length);
    this.keys = new Float64Array(2 * items.length);
    this.links = new Int32Array(2 * items.length);
    this.items.set(items);
    this.keys.set(keys);
    this.links.set(links);
  }
}
