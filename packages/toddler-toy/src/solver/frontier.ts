import { NO_TRIP } from './trip';

/** The trips that a search has yet to try. */
export interface Queue {
  /** `moves` counts from the start to the trip's end, and `movesLeft` is the bound there. */
  push(trip: number, moves: number, movesLeft: number): void;
  /** The next trip to try, or `NO_TRIP`. `reached` is the number of positions so far. */
  pop(reached: number): number;
}

// Trips wait in buckets, by their estimate of the whole answer and then by the moves that they have left. The second
// key is coarse, so that a bucket is read in about the order that its positions lie in memory.
const BAND_BITS = 4;
const BANDS = 8;

const CHUNK_SIZE = 1024;

/** The queue of A*, which gives the trips with the lowest estimate first. */
export class Frontier implements Queue {
  bytes = 0;
  /** No bucket below this one holds a trip. */
  private lowest = 0;
  private end = 0;
  private readonly sizes: Int32Array;
  /** Each bucket is a stack of equal chunks, so that growing it copies nothing. */
  private readonly chunks: Int32Array[][];
  private readonly spareChunks: Int32Array[] = [];

  /** `longest` must be above every estimate that a search of this size can come to try. */
  constructor(private readonly longest: number) {
    this.sizes = new Int32Array((longest + 1) * BANDS);
    this.chunks = new Array<Int32Array[]>(this.sizes.length);
  }

  /** Empties the frontier. From now on it drops trips that lead to no answer within `maxMoves`. */
  reset(maxMoves: number): void {
    for (let bucket = this.lowest; bucket < this.end; bucket++) {
      if (this.sizes[bucket]! > 0) this.spareChunks.push(...this.chunks[bucket]!.splice(0));
    }
    this.sizes.fill(0);
    this.lowest = this.end = (Math.min(maxMoves, this.longest) + 1) * BANDS;
  }

  release(): void {
    this.reset(0);
    this.spareChunks.length = this.bytes = 0;
  }

  push(trip: number, moves: number, movesLeft: number): void {
    const bucket = (moves + movesLeft) * BANDS + Math.min(movesLeft >> BAND_BITS, BANDS - 1);
    if (bucket >= this.end) return;
    const offset = this.sizes[bucket]!++ & (CHUNK_SIZE - 1);
    const chunks = (this.chunks[bucket] ??= []);
    if (offset === 0) chunks.push(this.spareChunks.pop() ?? this.newChunk());
    chunks[chunks.length - 1]![offset] = trip;
    if (bucket < this.lowest) this.lowest = bucket;
  }

  pop(): number {
    if (!this.seek()) return NO_TRIP;
    const offset = --this.sizes[this.lowest]! & (CHUNK_SIZE - 1);
    const chunks = this.chunks[this.lowest]!;
    const trip = chunks[chunks.length - 1]![offset]!;
    if (offset === 0) this.spareChunks.push(chunks.pop()!);
    return trip;
  }

  /** No answer that is yet to be found has fewer moves. */
  lowestEstimate(): number {
    this.seek();
    return Math.floor(this.lowest / BANDS);
  }

  private seek(): boolean {
    while (this.lowest < this.end && this.sizes[this.lowest] === 0) this.lowest++;
    return this.lowest < this.end;
  }

  private newChunk(): Int32Array {
    const chunk = new Int32Array(CHUNK_SIZE);
    this.bytes += chunk.byteLength;
    return chunk;
  }
}
