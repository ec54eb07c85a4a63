// A position is one 32-bit integer. Places are numbered 0 to 8 in reading order.
//
//    31                                   8 7       4 3       0
//   | t7 | t6 | t5 | t4 | t3 | t2 | t1 | t0 |  water  |  player |
//   '---------------- order ----------------'
//
// The order lists the eight tiles in reading order, skipping the water, three bits each. A sideways slide leaves it
// as it is, and a vertical slide rotates three neighbours in it. Identical tiles share a number, so positions that
// look the same are the same.
//
// Every field is full: three bits number at most eight tiles, and eight of those leave just the low byte for the two
// places. The order reaches the sign bit, so it is read with `>>>`. No other size fits.
import { NO_TILE, type Layout } from '../layout';

export const SIDE = 3;
export const PLACES = 9;
export const TILES = 8;

export const TILE_BITS = 3;
export const TILE_MASK = 7;
export const WATER_SHIFT = 4;
export const ORDER_SHIFT = 8;
const PLACE_MASK = 15;

export const orderOf = (position: number): number => position >>> ORDER_SHIFT;
export const waterOf = (position: number): number => (position >> WATER_SHIFT) & PLACE_MASK;
export const playerOf = (position: number): number => position & PLACE_MASK;

export function pack(order: number, water: number, player: number): number {
  return (order << ORDER_SHIFT) | (water << WATER_SHIFT) | player;
}

/** The order with a gap where the water is, so that each place has three bits of its own. */
export const spread = (position: number): number => {
  const order = orderOf(position);
  const beforeWater = (1 << (TILE_BITS * waterOf(position))) - 1;
  return (order & beforeWater) | ((order & ~beforeWater) << TILE_BITS);
};

export const tileAt = (spreadOrder: number, place: number): number =>
  (spreadOrder >> (TILE_BITS * place)) & TILE_MASK;

export function packLayout({ places, player }: Layout): number {
  const order = places.reduceRight(
    (later, tile) => (tile === NO_TILE ? later : (later << TILE_BITS) | tile),
    0,
  );
  return pack(order, places.indexOf(NO_TILE), player);
}

export function unpack(position: number): Layout {
  const places = Array.from({ length: PLACES }, (_, place) =>
    place === waterOf(position) ? NO_TILE : tileAt(spread(position), place),
  );
  return { places, player: playerOf(position) };
}
