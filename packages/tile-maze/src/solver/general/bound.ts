// A lower bound on the moves left: the walks that are needed plus the slides that are needed. Each is the exact
// distance in an easier game, in which every real move is still possible, so neither overestimates. No move is both a
// walk and a slide, so they add up.
//
// A walk leaves the tiles where they are, and a slide leaves the player on the same tile and place. So a move changes
// only one of the two distances, and by at most one, because it can be undone. The search relies on that.
import { directionsFrom, WALKS } from '../steps';
import type { Mover } from './mover';
import { exitsOf, MARKS, MAX_PLACES, playerOf, tileAt, waterOf, type Position } from './position';

/** Stands for no way at all. A table has 256 entries, so every real distance is smaller. */
export const NEVER = 256;

/**
 * At `MAX_PLACES * tile + place`: the fewest walks to the outside from that tile on that place, if the player could
 * have any other tile laid wherever they step.
 */
export function walkDistances({ size, steps, set: { copies }, traits }: Mover): Uint16Array {
  const exits = copies.flatMap((_, tile) => ((traits.exitTiles >> tile) & 1 ? [MAX_PLACES * tile] : []));
  return distancesFrom(exits, 1, (tile, place, reach) => {
    const directions = directionsFrom(place, size);
    steps.forEach((step, walk) => {
      const connected = (directions >> walk) & 1 ? traits.connections[WALKS * tile + walk]! : 0;
      for (let next = 0; connected >> next; next++) {
        if ((connected >> next) & 1 && (next !== tile || copies[tile]! > 1)) reach(next, place + step);
      }
    });
  });
}

/**
 * At `MAX_PLACES * water + place`: the fewest slides that bring the tile on that place to the top left, if the player
 * were never in the way.
 */
function slideDistances({ size, steps }: Mover): Uint16Array {
  const arrived = Array.from({ length: size.width * size.height - 1 }, (_, i) => MAX_PLACES * (i + 1));
  return distancesFrom(arrived, 0, (water, place, reach) => {
    const directions = directionsFrom(water, size);
    steps.forEach((step, walk) => {
      if ((directions >> walk) & 1) reach(water + step, water + step === place ? water : place);
    });
  });
}

type Reach = (first: number, second: number) => void;

/** Breadth-first search over pairs of numbers below `MAX_PLACES`. */
function distancesFrom(
  queue: number[],
  distance: number,
  expand: (first: number, second: number, reach: Reach) => void,
): Uint16Array {
  const distances = new Uint16Array(MAX_PLACES * MAX_PLACES).fill(NEVER);
  for (const pair of queue) distances[pair] = distance;
  for (const pair of queue) {
    expand(Math.floor(pair / MAX_PLACES), pair % MAX_PLACES, (first, second) => {
      const next = MAX_PLACES * first + second;
      if (distances[next] !== NEVER) return;
      distances[next] = distances[pair]! + 1;
      queue.push(next);
    });
  }
  return distances;
}

export class Bound {
  private readonly walks: Uint16Array;
  private readonly slides: Uint16Array;

  constructor(mover: Mover) {
    this.walks = walkDistances(mover);
    this.slides = slideDistances(mover);
  }

  /** `NEVER` or more proves that there is no way out. */
  of(position: Position): number {
    return this.walksFrom(position, playerOf(position[MARKS]!)) + this.slidesFrom(position[MARKS]!);
  }

  walksFrom(position: Position, place: number): number {
    return this.walks[MAX_PLACES * tileAt(position, place) + place]!;
  }

  /** One of the tiles that open to the exit must come to the top left. */
  slidesFrom(marks: number): number {
    const row = MAX_PLACES * waterOf(marks);
    let fewest = NEVER;
    for (let exits = exitsOf(marks); exits !== 0; exits &= exits - 1) {
      fewest = Math.min(fewest, this.slides[row + 31 - Math.clz32(exits & -exits)]!);
    }
    return fewest;
  }
}
