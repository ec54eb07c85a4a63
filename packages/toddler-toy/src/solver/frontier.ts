import { NO_TRIP } from './trip';

// Trips wait in buckets, by their estimate of the whole answer and then by the moves that they have left. The second
// key is coarse, so that a bucket is read in about the order that its positions lie in memory.
const BAND_BITS = 4;
const BANDS = 16;
/** Far above any shortest answer. The longest known takes 136 moves. */
const MAX_MOVES = 255;

const CHUNK_SIZE = 1024;

/** The trips that a search has yet to try. */
export class Frontier {
  /** No bucket below this one holds a trip. */
  private lowest = 0;
  private end = 0;
  private readonly sizes = new Int32Array((MAX_MOVES + 1) * BANDS);
  /** Each bucket is a stack of equal chunks, so that growing it copies nothing. */
  private readonly chunks: Int32Array[][] = Array.from(this.sizes, () => []);
  private readonly spareChunks: Int32Array[] = [];
  bytes = 0;

  /** Empties the frontier. From now on it drops trips that lead to no answer within `maxMoves`. */
  reset(maxMoves: number): void {
    for (let bucket = this.lowest; bucket < this.end; bucket++) {
      if (this.sizes[bucket]! > 0) this.spareChunks.push(...this.chunks[bucket]!.splice(0));
    }
    this.sizes.fill(0);
    this.lowest = this.end = (Math.min(maxMoves, MAX_MOVES) + 1) * BANDS;
  }

  release(): void {
    this.reset(0);
    this.spareChunks.length = this.bytes = 0;
  }

  push(trip: number, moves: number, movesLeft: number): void {
    const bucket = (moves + movesLeft) * BANDS + (movesLeft >> BAND_BITS);
    if (bucket >= this.end) return;
    const offset = this.sizes[bucket]!++ & (CHUNK_SIZE - 1);
    const chunks = this.chunks[bucket]!;
    if (offset === 0) chunks.push(this.spareChunks.pop() ?? this.newChunk());
    chunks[chunks.length - 1]![offset] = trip;
    if (bucket < this.lowest) this.lowest = bucket;
  }

  /** Takes a trip with the lowest estimate. Gives `NO_TRIP` when there is none. */
  pop(): number {
    while (this.lowest < this.end && this.sizes[this.lowest] === 0) this.lowest++;
    if (this.lowest === this.end) return NO_TRIP;
    const offset = --this.sizes[this.lowest]! & (CHUNK_SIZE - 1);
    const chunks = this.chunks[this.lowest]!;
    const trip = chunks[chunks.length - 1]![offset]!;
    if (offset === 0) this.spareChunks.push(chunks.pop()!);
    return trip;
  }

  private newChunk(): Int32Array {
    const chunk = new Int32Array(CHUNK_SIZE);
    this.bytes += chunk.byteLength;
    return chunk;
  }
}
