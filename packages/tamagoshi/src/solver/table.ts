const SLOT = { high: 0, low: 1, loss: 2, state: 3, size: 4 };
const STATE = { free: 0, bound: 1, exact: 2 };
const FIRST_CAPACITY = 2 ** 10;
const FULLEST = 0.75;

/**
 * What is known of each position's loss. A `Map` would spend most of the search building keys, so this is
 * an open-addressed hash table in one flat array, keyed by a fingerprint's two halves.
 */
export class Table {
  #slots = new Float64Array(FIRST_CAPACITY * SLOT.size);
  #count = 0;

  /** The slot that holds this position, or else the free one where it would go. `set` may move it. */
  find(high: number, low: number): number {
    const slots = this.#slots;
    const mask = slots.length - SLOT.size;
    let slot = low & mask;
    while (slots[slot + SLOT.state] !== STATE.free) {
      if (slots[slot + SLOT.high] === high && slots[slot + SLOT.low] === low) break;
      slot = (slot + SLOT.size) & mask;
    }
    return slot;
  }

  isExact(slot: number): boolean {
    return this.#slots[slot + SLOT.state] === STATE.exact;
  }

  /** The exact loss, or a lower bound: 0 for a position never seen. */
  lossAt(slot: number): number {
    return this.#slots[slot + SLOT.loss] ?? 0;
  }

  /** Gives true if the position is new. */
  set(high: number, low: number, loss: number, exact: boolean): boolean {
    if (this.#count * SLOT.size > FULLEST * this.#slots.length) this.#grow();
    const slots = this.#slots;
    const slot = this.find(high, low);
    const isNew = slots[slot + SLOT.state] === STATE.free;
    slots[slot + SLOT.high] = high;
    slots[slot + SLOT.low] = low;
    slots[slot + SLOT.loss] = loss;
    slots[slot + SLOT.state] = exact ? STATE.exact : STATE.bound;
    if (isNew) this.#count++;
    return isNew;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Float64Array(2 * old.length);
    this.#count = 0;
    for (let slot = 0; slot < old.length; slot += SLOT.size) {
      const read = (field: number): number => old[slot + field] ?? 0;
      if (read(SLOT.state) === STATE.free) continue;
      this.set(read(SLOT.high), read(SLOT.low), read(SLOT.loss), read(SLOT.state) === STATE.exact);
    }
  }
}
