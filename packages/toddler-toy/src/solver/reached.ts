import type { Work } from '@puzzles/grid/internal';
import { LEDGE_BITS, MAX_COLUMNS, TOOTH_BITS } from './stacks';

// A position's record is three integers, and then one for each tooth and the ledge on its left.
//
//   NOTES     | moves from the start: 14 bits | headings: 17 bits |
//   TRIP      the trip that led here
//   EARLIER   the ends of one more last trip
//   STACKS    | the last ledge, in the first word only: 4 bits | tooth: 22 bits | ledge: 4 bits |
const NOTES = 0;
const TRIP = 1;
const EARLIER = 2;
const STACKS = 3;
const HEADINGS_MASK = (1 << MAX_COLUMNS) - 1;
const LEDGE_MASK = (1 << LEDGE_BITS) - 1;
const TOOTH_MASK = (1 << TOOTH_BITS) - 1;
const LAST_LEDGE_SHIFT = LEDGE_BITS + TOOTH_BITS;

const FIRST_CAPACITY = 1 << 11;
const LARGE_CAPACITY = 1 << 17;
const ITEMS_PER_STEP = 1 << 13;

/** The positions that a search has expanded, numbered from 0, with a hash table to find them again. */
export class Reached {
  count = 0;
  private readonly size: number;
  private records = new Int32Array(0);
  /** Open addressing, at most half full. A slot holds a position's number plus one. */
  private slots = new Int32Array(0);
  /** The part of the buffers in use. A small search after a large one uses little, and so stays in the cache. */
  private capacity = 0;

  constructor(private readonly teeth: number) {
    this.size = STACKS + teeth;
    this.release();
  }

  get bytes(): number {
    return this.records.byteLength + this.slots.byteLength;
  }

  clear(): void {
    this.count = 0;
    this.capacity = FIRST_CAPACITY;
    this.slots.fill(0, 0, 2 * FIRST_CAPACITY);
  }

  release(): void {
    this.clear();
    this.allocate();
  }

  unpack(position: number, stacks: Int32Array): void {
    const { records, teeth } = this;
    const at = position * this.size + STACKS;
    for (let tooth = 0; tooth < teeth; tooth++) {
      const word = records[at + tooth]!;
      stacks[2 * tooth] = word & LEDGE_MASK;
      stacks[2 * tooth + 1] = (word >> LEDGE_BITS) & TOOTH_MASK;
    }
    stacks[2 * teeth] = records[at]! >> LAST_LEDGE_SHIFT;
  }

  headings(position: number): number {
    return this.records[position * this.size + NOTES]! & HEADINGS_MASK;
  }

  moves(position: number): number {
    return this.records[position * this.size + NOTES]! >> MAX_COLUMNS;
  }

  tripTo(position: number): number {
    return this.records[position * this.size + TRIP]!;
  }

  earlierTrip(position: number): number {
    return this.records[position * this.size + EARLIER]!;
  }

  setEarlierTrip(position: number, ends: number): void {
    this.records[position * this.size + EARLIER] = ends;
  }

  /**
   * Adds a position unless it is known. It also counts as known when the same pegs were reached in fewer moves with
   * other headings, because headings are no part of the rules and so no shortest answer comes this way.
   */
  add(stacks: Int32Array, headings: number, moves: number, trip: number): boolean {
    const { records, slots, size, teeth } = this;
    const at = this.count * size;
    for (let tooth = 0; tooth < teeth; tooth++) {
      records[at + STACKS + tooth] = stacks[2 * tooth]! | (stacks[2 * tooth + 1]! << LEDGE_BITS);
    }
    records[at + STACKS]! |= stacks[2 * teeth]! << LAST_LEDGE_SHIFT;
    const notes = (moves << MAX_COLUMNS) | headings;
    const slotMask = 2 * this.capacity - 1;
    let slot = this.hash(at) & slotMask;
    for (; slots[slot] !== 0; slot = (slot + 1) & slotMask) {
      const known = (slots[slot]! - 1) * size;
      let word = STACKS;
      while (word < size && records[known + word] === records[at + word]) word++;
      if (word < size) continue;
      if (records[known + NOTES] === notes || records[known + NOTES]! >> MAX_COLUMNS < moves) return false;
    }
    records[at + NOTES] = notes;
    records[at + TRIP] = trip;
    slots[slot] = ++this.count;
    return true;
  }

  /** Grows if `more` positions would not fit. That touches megabytes, so it pauses on the way. */
  *makeRoom(more: number): Work<void> {
    if (this.count + more <= this.capacity) return;
    const old = this.records;
    this.capacity *= this.capacity < LARGE_CAPACITY ? 4 : 2;
    if (this.capacity * this.size > old.length) {
      this.allocate();
      yield* inSteps(this.count * this.size, (from, to) => this.records.set(old.subarray(from, to), from));
    }
    yield* inSteps(2 * this.capacity, (from, to) => this.slots.fill(0, from, to));
    yield* inSteps(this.count, (from, to) => this.rehash(from, to));
  }

  private allocate(): void {
    this.records = new Int32Array(this.capacity * this.size);
    this.slots = new Int32Array(2 * this.capacity);
  }

  private rehash(from: number, to: number): void {
    const { slots } = this;
    const slotMask = 2 * this.capacity - 1;
    for (let position = from; position < to; position++) {
      let slot = this.hash(position * this.size) & slotMask;
      while (slots[slot] !== 0) slot = (slot + 1) & slotMask;
      slots[slot] = position + 1;
    }
  }

  private hash(at: number): number {
    let hash = 0;
    for (let word = STACKS; word < this.size; word++) hash = mixed(hash, this.records[at + word]!);
    return hash;
  }
}

export function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

function* inSteps(count: number, work: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < count; from += ITEMS_PER_STEP) {
    work(from, Math.min(count, from + ITEMS_PER_STEP));
    yield 0;
  }
}
