// One bit for each position, found by two look-ups, one for each half of the order. A high half gets a block of its
// own when it is first met. That fixes which four tiles the low half holds, so the low half only has to be told apart
// from its own rearrangements.
//
// Eight tiles give at most 8 * 7 * 6 * 5 high halves, so the blocks cannot run out. An offset is at most 23 * 9, which
// fits a byte, and the player's nine places fit the 16 bits of an entry.
import { orderOf, PLACES, playerOf, TILE_BITS, TILE_MASK, waterOf } from './position';

const HALF_BITS = 4 * TILE_BITS;
const HALF_MASK = (1 << HALF_BITS) - 1;
const REARRANGEMENTS = 4 * 3 * 2;
const MAX_HIGH_HALVES = 8 * 7 * 6 * 5;
const BLOCK_SIZE = REARRANGEMENTS * PLACES;

/** A set of positions of one maze. */
export class Seen {
  /** By order and water: a bit for each place of the player. Block 0 stays unused. */
  private readonly players = new Uint16Array((MAX_HIGH_HALVES + 1) * BLOCK_SIZE);
  private readonly blocks = new Int32Array(HALF_MASK + 1);
  private readonly offsets = rearrangementOffsets();
  private used = BLOCK_SIZE;

  clear(): void {
    this.players.fill(0, 0, this.used);
    this.blocks.fill(0);
    this.used = BLOCK_SIZE;
  }

  /** Returns 1 for a new position and 0 for a known one, so that the caller needs no branch. */
  add(position: number): number {
    const order = orderOf(position);
    const block = this.blocks[order >> HALF_BITS]! || this.newBlock(order >> HALF_BITS);
    const at = block + this.offsets[order & HALF_MASK]! + waterOf(position);
    const known = this.players[at]!;
    this.players[at] = known | (1 << playerOf(position));
    return (~known >> playerOf(position)) & 1;
  }

  private newBlock(half: number): number {
    this.blocks[half] = this.used;
    this.used += BLOCK_SIZE;
    return this.blocks[half];
  }
}

function rearrangementOffsets(): Uint8Array {
  const offsets = new Uint8Array(HALF_MASK + 1);
  for (let half = 0; half <= HALF_MASK; half++) {
    const a = half & TILE_MASK;
    const b = (half >> TILE_BITS) & TILE_MASK;
    const c = (half >> (2 * TILE_BITS)) & TILE_MASK;
    const d = half >> (3 * TILE_BITS);
    // The Lehmer code: for each tile, how many later ones are smaller.
    offsets[half] = PLACES * (6 * (+(b < a) + +(c < a) + +(d < a)) + 2 * (+(c < b) + +(d < b)) + +(d < c));
  }
  return offsets;
}
