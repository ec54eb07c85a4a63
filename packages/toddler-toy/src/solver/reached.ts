import { COLUMNS, packWord, unpack } from './stacks';

// A position's record is four integers. NOTES holds the moves from the start above the nine bits of the headings.
const LEFT = 0;
const RIGHT = 1;
const NOTES = 2;
const TRIP = 3;
const RECORD_SIZE = 4;
const HEADINGS_MASK = (1 << COLUMNS) - 1;

const FIRST_CAPACITY = 1 << 11;

/** The positions that a search has expanded, numbered from 0, with a hash table to find them again. */
export class Reached {
  count = 0;
  private records = new Int32Array(FIRST_CAPACITY * RECORD_SIZE);
  /** Open addressing, at most half full. A slot holds a position's number plus one. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);
  private slotMask = 0;

  get bytes(): number {
    return this.records.byteLength + this.slots.byteLength;
  }

  clear(): void {
    this.count = 0;
    this.resize(FIRST_CAPACITY);
  }

  release(): void {
    this.records = new Int32Array(0);
    this.clear();
  }

  unpack(position: number, stacks: Int32Array): void {
    unpack(
      this.records[position * RECORD_SIZE + LEFT]!,
      this.records[position * RECORD_SIZE + RIGHT]!,
      stacks,
    );
  }

  headings(position: number): number {
    return this.records[position * RECORD_SIZE + NOTES]! & HEADINGS_MASK;
  }

  moves(position: number): number {
    return this.records[position * RECORD_SIZE + NOTES]! >> COLUMNS;
  }

  tripTo(position: number): number {
    return this.records[position * RECORD_SIZE + TRIP]!;
  }

  /**
   * Adds a position unless it is known. It also counts as known when the same pegs were reached in fewer moves with
   * other headings, because headings are no part of the rules and so no shortest answer comes this way.
   */
  readonly add = (stacks: Int32Array, headings: number, moves: number, trip: number): boolean => {
    const { records, slots, slotMask } = this;
    const left = packWord(stacks, 0);
    const right = packWord(stacks, 1);
    const notes = (moves << COLUMNS) | headings;
    let slot = hash(left, right) & slotMask;
    for (; slots[slot] !== 0; slot = (slot + 1) & slotMask) {
      const known = (slots[slot]! - 1) * RECORD_SIZE;
      if (records[known + LEFT] !== left || records[known + RIGHT] !== right) continue;
      if (records[known + NOTES] === notes || records[known + NOTES]! >> COLUMNS < moves) return false;
    }
    const at = this.count * RECORD_SIZE;
    records[at + LEFT] = left;
    records[at + RIGHT] = right;
    records[at + NOTES] = notes;
    records[at + TRIP] = trip;
    slots[slot] = ++this.count;
    if (2 * this.count > slotMask) this.resize(4 * this.count);
    return true;
  };

  /** Uses no more slots than the capacity needs, so that a small search after a large one stays in the cache. */
  private resize(capacity: number): void {
    if (capacity * RECORD_SIZE > this.records.length) {
      const old = this.records;
      this.records = new Int32Array(capacity * RECORD_SIZE);
      this.records.set(old);
      this.slots = new Int32Array(2 * capacity);
    }
    const { records, slots, count } = this;
    const slotMask = (this.slotMask = 2 * capacity - 1);
    slots.fill(0, 0, 2 * capacity);
    for (let position = 0; position < count; position++) {
      const at = position * RECORD_SIZE;
      let slot = hash(records[at + LEFT]!, records[at + RIGHT]!) & slotMask;
      while (slots[slot] !== 0) slot = (slot + 1) & slotMask;
      slots[slot] = position + 1;
    }
  }
}

function hash(left: number, right: number): number {
  const mixed = Math.imul(Math.imul(left, 0x2c1b3c6d) ^ right ^ (right >>> 15), 0x297a2d39);
  return mixed ^ (mixed >>> 15);
}
