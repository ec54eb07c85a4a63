// Stored seeds depend on every number that this file draws. Never change that.
import type { Random } from '@puzzles/grid/internal';
import { NO_TILE, type TileSet } from '../solver/layout';

/** The water and each tile of a set, in ascending order. */
export function placesOf({ copies }: TileSet): number[] {
  return [NO_TILE, ...copies.flatMap((count, tile) => Array<number>(count).fill(tile))];
}

/** The water and each tile of a set, shuffled. */
export function deal(set: TileSet, random: Random): number[] {
  const places = placesOf(set);
  for (let place = places.length - 1; place > 0; place--) swap(places, place, random.below(place + 1));
  return places;
}

export function swap(items: number[], i: number, j: number): void {
  const item = items[i]!;
  items[i] = items[j]!;
  items[j] = item;
}
