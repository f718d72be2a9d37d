/** Keeps the values that were last asked for, up to a count. The page uses it too. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();
  readonly #most: number;
  readonly #dropped: ((value: Value) => void) | undefined;

  constructor(most: number, dropped?: (value: Value) => void) {
    this.#most = most;
    this.#dropped = dropped;
  }

  get(key: string): Value | undefined {
    const value = this.#values.get(key);
    if (value === undefined) return undefined;
    this.#values.delete(key);
    this.#values.set(key, value);
    return value;
  }

  set(key: string, value: Value): Value {
    this.#drop(key);
    this.#values.set(key, value);
    if (this.#values.size > this.#most) this.#drop(this.#values.keys().next().value as string);
    return value;
  }

  #drop(key: string): void {
    const value = this.#values.get(key);
    this.#values.delete(key);
    if (value !== undefined) this.#dropped?.(value);
  }
}
