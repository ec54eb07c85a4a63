import type { Work } from '@puzzles/grid/internal';
import { COLUMNS, packWord, unpack } from './stacks';

// A position's record is four integers. NOTES holds the moves from the start above the nine bits of the headings.
const LEFT = 0;
const RIGHT = 1;
const NOTES = 2;
const TRIP = 3;
const RECORD_SIZE = 4;
const HEADINGS_MASK = (1 << COLUMNS) - 1;

const FIRST_CAPACITY = 1 << 11;
const LARGE_CAPACITY = 1 << 19;
const ITEMS_PER_STEP = 1 << 14;

/** The positions that a search has expanded, numbered from 0, with a hash table to find them again. */
export class Reached {
  count = 0;
  private records = new Int32Array(FIRST_CAPACITY * RECORD_SIZE);
  /** Open addressing, at most half full. A slot holds a position's number plus one. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);
  /** The part of the buffers in use. A small search after a large one uses little, and so stays in the cache. */
  private capacity = FIRST_CAPACITY;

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
    const { records, slots } = this;
    const slotMask = 2 * this.capacity - 1;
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
    return true;
  };

  /** Grows if `more` positions would not fit. That touches megabytes, so it pauses on the way. */
  *makeRoom(more: number): Work<void> {
    if (this.count + more <= this.capacity) return;
    const old = this.records;
    this.capacity *= this.capacity < LARGE_CAPACITY ? 4 : 2;
    if (this.capacity * RECORD_SIZE > old.length) {
      this.allocate();
      yield* inSteps(this.count * RECORD_SIZE, (from, to) => this.records.set(old.subarray(from, to), from));
    }
    yield* inSteps(2 * this.capacity, (from, to) => this.slots.fill(0, from, to));
    yield* inSteps(this.count, (from, to) => this.rehash(from, to));
  }

  private allocate(): void {
    this.records = new Int32Array(this.capacity * RECORD_SIZE);
    this.slots = new Int32Array(2 * this.capacity);
  }

  private rehash(from: number, to: number): void {
    const { records, slots } = this;
    const slotMask = 2 * this.capacity - 1;
    for (let position = from; position < to; position++) {
      const at = position * RECORD_SIZE;
      let slot = hash(records[at + LEFT]!, records[at + RIGHT]!) & slotMask;
      while (slots[slot] !== 0) slot = (slot + 1) & slotMask;
      slots[slot] = position + 1;
    }
  }
}

function* inSteps(count: number, work: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < count; from += ITEMS_PER_STEP) {
    work(from, Math.min(count, from + ITEMS_PER_STEP));
    yield 0;
  }
}

function hash(left: number, right: number): number {
  const mixed = Math.imul(Math.imul(left, 0x2c1b3c6d) ^ right ^ (right >>> 15), 0x297a2d39);
  return mixed ^ (mixed >>> 15);
}
