/** A binary heap: the item with the least `key` comes out first. */
export class Heap<Item extends { readonly key: number }> {
  private readonly items: Item[] = [];

  push(item: Item): void {
    const { items } = this;
    let i = items.length;
    for (; i > 0 && items[(i - 1) >> 1].key > item.key; i = (i - 1) >> 1) items[i] = items[(i - 1) >> 1];
    items[i] = item;
  }

  pop(): Item | undefined {
    const { items } = this;
    const [first, last] = [items[0], items.pop()];
    if (!last || items.length === 0) return last;
    let i = 0;
    for (let child = 1; child < items.length; i = child, child = 2 * i + 1) {
      if (child + 1 < items.length && items[child + 1].key < items[child].key) child++;
      if (items[child].key >= last.key) break;
      items[i] = items[child];
    }
    items[i] = last;
    return first;
  }
}
