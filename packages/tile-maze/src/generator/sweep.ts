import type { Work } from '@puzzles/grid/internal';
import { floods, POSITIONS_PER_STEP } from '../solver/answer';
import type { Flood } from '../solver/flood';
import { ESCAPE } from '../solver/mover';
import { pack, PLACES, TILE_BITS, TILES } from '../solver/position';
import { tileSet } from './tile-sets';

/**
 * Every maze of a set that takes exactly `moves`, in ascending order. Each move can be undone, so a search outward
 * from all exits at once reaches each maze at its true distance. `onLayer` hears how many lie at each distance.
 */
export function sweep(set: number, moves: number, onLayer?: (size: number) => void): Work<Int32Array> {
  return floods.lend(function* (flood) {
    const { tiles, copies } = tileSet(set);
    flood.reset(tiles);
    for (let tile = 0; tile < tiles.length; tile++) {
      if ((flood.mover.legalMoves(pack(tile, 1, 0)) & ESCAPE) === 0) continue;
      addExits(flood, copies, tile, 0, 0);
      yield 0;
    }
    for (let distance = 1; distance < moves && flood.head < flood.tail; distance++) {
      onLayer?.(flood.tail - flood.head);
      for (const end = flood.tail; flood.head < end;) {
        const before = flood.head;
        flood.expand(Math.min(end, before + POSITIONS_PER_STEP), false);
        yield flood.head - before;
      }
    }
    return flood.positions.slice(flood.head, flood.tail).sort();
  });
}

/** Puts `tile` next in the order and completes it in every way, with the player on the first tile. */
function addExits(flood: Flood, copies: number[], tile: number, order: number, placed: number): void {
  order |= tile << (TILE_BITS * placed);
  if (placed === TILES - 1) {
    for (let water = 1; water < PLACES; water++) flood.addSource(pack(order, water, 0));
    return;
  }
  copies[tile]!--;
  for (let next = 0; next < copies.length; next++) {
    if (copies[next]! > 0) addExits(flood, copies, next, order, placed + 1);
  }
  copies[tile]!++;
}
