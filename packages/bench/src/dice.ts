import { createHash } from 'node:crypto';

/** Chance that is the same for the same seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: number) {}

  /** From 0 up to 1. */
  next(): number {
    return (
      createHash('sha256')
        .update(`${this.seed} ${this.throws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  /** Normal, around 0. */
  error(deviation: number): number {
    return (
      deviation * Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next())
    );
  }

  pick<Item>(items: readonly Item[], index = this.between(0, items.length - 1)): Item {
    const item = items[index];
    if (item === undefined) throw new Error('There is nothing to pick');
    return item;
  }

  /** By Zipf's law with a flattened head: the chance of the n-th falls as 1 / (n + 3). */
  zipf<Item>(items: readonly Item[]): Item {
    const head = 3;
    return this.pick(
      items,
      Math.floor(head * ((items.length + head) / head) ** this.next() - head),
    );
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, order: this.next() }))
      .toSorted((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }
}
