// The rules on packed positions. A move is its index in MOVES, and a set of moves has one bit for each.
// Nothing here branches: the processor could not predict it, and a wrong guess costs more than the arithmetic.
import { opposite } from '@puzzles/grid/internal';
import { DIRECTIONS, EXIT_FLOOR, floorOf, openingOf } from '../tile';
import {
  ORDER_SHIFT,
  pack,
  PLACES,
  playerOf,
  SIDE,
  spread,
  TILE_BITS,
  TILE_MASK,
  tileAt,
  TILES,
  WATER_SHIFT,
  waterOf,
  type TileSet,
} from './position';

/** How far the next place lies in each direction. */
const STEPS = [SIDE, -1, 1, -SIDE];
const FIRST_SLIDE = 4;
const SLIDE_DOWN = 4;
const SLIDE_UP = 7;
const SLIDES = 0xf0;
/** Not a move of its own: it marks a position from which walking left escapes. */
export const ESCAPE = 1 << 8;

const PLACES_MASK = (1 << ORDER_SHIFT) - 1;
const TRIO_BITS = 3 * TILE_BITS;
const TRIO_MASK = (1 << TRIO_BITS) - 1;
const ORIGIN = { row: 0, column: 0 };

export function undoing(move: number): number {
  return move ^ 3;
}

export class Mover {
  /** By the places of the water and the player: the moves that there is room for, whatever the tiles. */
  private readonly roomFor = new Uint16Array(PLACES_MASK + 1);
  /** By move: how the places of the water and the player change. */
  private readonly shifts = Int32Array.from([...STEPS, ...STEPS.map((step) => -step << WATER_SHIFT)]);
  /** By move and the three tiles that a vertical slide rotates: the bits that flip. */
  private readonly flips = new Uint16Array((SLIDE_UP + 1) << TRIO_BITS);
  /** By the player's tile: a byte for each direction, with a bit for each tile that connects there. */
  private readonly connections = new Int32Array(TILES);
  /** By the player's tile: whether it allows slides, and whether it opens to the exit. */
  private readonly allows = new Uint16Array(TILES);

  constructor() {
    for (let water = 0; water < PLACES; water++) {
      for (let player = 0; player < PLACES; player++) {
        let moves = player === 0 ? ESCAPE : 0;
        STEPS.forEach((step, walk) => {
          if (hasNeighbour(player, step) && player + step !== water) moves |= 1 << walk;
          if (hasNeighbour(water, -step) && water - step !== player) moves |= 1 << (FIRST_SLIDE + walk);
        });
        this.roomFor[pack(0, water, player)] = moves;
      }
    }
    for (let trio = 0; trio <= TRIO_MASK; trio++) {
      const firstMovedLast = (trio >> TILE_BITS) | ((trio & TILE_MASK) << (2 * TILE_BITS));
      this.flips[(SLIDE_DOWN << TRIO_BITS) | trio] = trio ^ firstMovedLast;
      this.flips[(SLIDE_UP << TRIO_BITS) | firstMovedLast] = trio ^ firstMovedLast;
    }
  }

  setTiles(tiles: TileSet): void {
    this.connections.fill(0);
    DIRECTIONS.forEach((direction, walk) => {
      const facing = tiles.map((tile) => openingOf(tile, ORIGIN, opposite(direction)));
      tiles.forEach((tile, number) => {
        const floor = openingOf(tile, ORIGIN, direction) ?? NaN;
        facing.forEach(
          (other, neighbour) =>
            (this.connections[number]! |= +(other === floor) << (TILES * walk + neighbour)),
        );
      });
    });
    tiles.forEach((tile, number) => {
      const escape = openingOf(tile, ORIGIN, 'left') === EXIT_FLOOR ? ESCAPE : 0;
      this.allows[number] = escape | (floorOf(tile, ORIGIN) === 0 ? SLIDES : 0);
    });
  }

  legalMoves(position: number): number {
    const tiles = spread(position);
    const player = playerOf(position);
    const own = tileAt(tiles, player);
    const connections = this.connections[own]!;
    // A neighbour off the board reads as some tile, and roomFor drops that walk.
    const walks =
      ((connections >> tileAt(tiles, player + SIDE)) & 1) |
      (((connections >> (TILES + tileAt(tiles, player - 1))) & 1) << 1) |
      (((connections >> (2 * TILES + tileAt(tiles, player + 1))) & 1) << 2) |
      (((connections >> (3 * TILES + tileAt(tiles, player - SIDE))) & 1) << 3);
    return (walks | this.allows[own]!) & this.roomFor[position & PLACES_MASK]!;
  }

  after(position: number, move: number): number {
    const moved = (position + this.shifts[move]!) | 0;
    // The three tiles start at the upper of the water's two places, which is three less than the lower one.
    const trioShift = ORDER_SHIFT + TILE_BITS * ((waterOf(position) + waterOf(moved) - SIDE) >> 1);
    return moved ^ (this.flips[(move << TRIO_BITS) | ((position >> trioShift) & TRIO_MASK)]! << trioShift);
  }
}

function hasNeighbour(place: number, step: number): boolean {
  const next = place + step;
  const staysInRow = Math.floor(next / SIDE) === Math.floor(place / SIDE);
  return Math.abs(step) === SIDE ? next >= 0 && next < PLACES : staysInRow;
}
