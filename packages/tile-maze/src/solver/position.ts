// A position is one 32-bit integer. Places are numbered 0 to 8 in reading order.
//
//    31                                   8 7       4 3       0
//   | t7 | t6 | t5 | t4 | t3 | t2 | t1 | t0 |  water  |  player |
//   '---------------- order ----------------'
//
// The order lists the eight tiles in reading order, skipping the water, three bits each. A sideways slide leaves it
// as it is, and a vertical slide rotates three neighbours in it. Identical tiles share a number, so positions that
// look the same are the same.
import type { Cell, Grid } from '@puzzles/grid';
import { isWater, TILE_SIZE, tileRows, tilesOf, WATER } from '../tile';

export const SIDE = 3;
export const PLACES = 9;
export const TILES = 8;

export const TILE_BITS = 3;
export const TILE_MASK = 7;
export const WATER_SHIFT = 4;
export const ORDER_SHIFT = 8;
const PLACE_MASK = 15;

/** The distinct tiles of a maze, each as its three rows, indexed by the numbers in an order. */
export type TileSet = readonly Grid[];

export const orderOf = (position: number): number => position >>> ORDER_SHIFT;
export const waterOf = (position: number): number => (position >> WATER_SHIFT) & PLACE_MASK;
export const playerOf = (position: number): number => position & PLACE_MASK;

export function pack(order: number, water: number, player: number): number {
  return (order << ORDER_SHIFT) | (water << WATER_SHIFT) | player;
}

/** The order with a gap where the water is, so that each place has three bits of its own. */
export function spread(position: number): number {
  const order = orderOf(position);
  const beforeWater = (1 << (TILE_BITS * waterOf(position))) - 1;
  return (order & beforeWater) | ((order & ~beforeWater) << TILE_BITS);
}

export function tileAt(spreadOrder: number, place: number): number {
  return (spreadOrder >> (TILE_BITS * place)) & TILE_MASK;
}

export function packMaze(board: Grid, player: Cell): { tiles: TileSet; position: number } {
  const places = tilesOf(board);
  const water = places.findIndex((place) => isWater(board, place));
  const tiles: Grid[] = [];
  let order = 0;
  places.forEach((place, index) => {
    if (index === water) return;
    const rows = tileRows(board, place);
    let number = tiles.findIndex((tile) => tile.every((cells, i) => cells === rows[i]));
    if (number < 0) number = tiles.push(rows) - 1;
    order |= number << (TILE_BITS * (index > water ? index - 1 : index));
  });
  return { tiles, position: pack(order, water, player.row * SIDE + player.column) };
}

export function unpackMaze(tiles: TileSet, position: number): { board: Grid; player: Cell } {
  const board = Array.from({ length: SIDE * TILE_SIZE }, () => '');
  for (let place = 0; place < PLACES; place++) {
    const tile = place === waterOf(position) ? undefined : tiles[tileAt(spread(position), place)];
    const top = Math.floor(place / SIDE) * TILE_SIZE;
    for (let i = 0; i < TILE_SIZE; i++) board[top + i] += tile?.[i] ?? WATER.repeat(TILE_SIZE);
  }
  return { board, player: { row: Math.floor(playerOf(position) / SIDE), column: playerOf(position) % SIDE } };
}
