import { NO_TRIP } from './trip';

/** The trips that a search has yet to try. */
export interface Queue {
  /** `moves` counts from the start to the trip's end, and `movesLeft` is the bound there. */
  push(trip: number, moves: number, movesLeft: number): void;
  /** The next trip to try, or `NO_TRIP`. `reached` is the number of positions so far. */
  pop(reached: number): number;
}

/** The queue of A*, which gives the trips with the lowest estimate first. */
export interface Frontier extends Queue {
  /** Empties it. From now on it drops trips that lead to no answer within `maxMoves`. */
  reset(maxMoves: number): void;
  /** No answer that is yet to be found has fewer moves. */
  lowestEstimate(): number;
  /** Lets go of all but so many bytes. */
  trim(bytes: number): void;
}

// Trips wait in buckets, by their estimate of the whole answer and then by the moves that they have left. The second
// key is coarse, so that a bucket is read in about the order that its positions lie in memory.
const BAND_BITS = 4;
const BANDS = 8;

const CHUNK_SIZE = 1024;

/** `longest` must be above every estimate that a search can come to try. */
export function createFrontier(longest: number): Frontier {
  const sizes = new Int32Array((longest + 1) * BANDS);
  /** Each bucket is a stack of equal chunks, so that growing it copies nothing. */
  const buckets = new Array<Int32Array[]>(sizes.length);
  const spareChunks: Int32Array[] = [];
  /** No bucket below this one holds a trip. */
  let lowest = 0;
  let end = 0;

  function seek(): number {
    while (lowest < end && sizes[lowest] === 0) lowest++;
    return lowest;
  }

  function reset(maxMoves: number): void {
    for (; seek() < end; sizes[lowest] = 0) spareChunks.push(...buckets[lowest]!.splice(0));
    lowest = end = (Math.min(maxMoves, longest) + 1) * BANDS;
  }

  return {
    reset,
    lowestEstimate: () => Math.floor(seek() / BANDS),
    trim(bytes) {
      reset(0);
      spareChunks.splice(bytes / (4 * CHUNK_SIZE));
    },
    push(trip, moves, movesLeft) {
      const bucket = (moves + movesLeft) * BANDS + Math.min(movesLeft >> BAND_BITS, BANDS - 1);
      if (bucket >= end) return;
      const offset = sizes[bucket]!++ & (CHUNK_SIZE - 1);
      const chunks = (buckets[bucket] ??= []);
      if (offset === 0) chunks.push(spareChunks.pop() ?? new Int32Array(CHUNK_SIZE));
      chunks[chunks.length - 1]![offset] = trip;
      if (bucket < lowest) lowest = bucket;
    },
    pop() {
      if (seek() === end) return NO_TRIP;
      const offset = --sizes[lowest]! & (CHUNK_SIZE - 1);
      const chunks = buckets[lowest]!;
      const trip = chunks[chunks.length - 1]![offset]!;
      if (offset === 0) spareChunks.push(chunks.pop()!);
      return trip;
    },
  };
}
