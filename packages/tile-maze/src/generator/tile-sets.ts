// Sliding never turns a tile, so the standard mazes fall into sets by how their tiles are turned.
// Stored seeds depend on how this file numbers the sets and the tiles in them. Never change it.
import type { Grid } from '@puzzles/grid';
import type { TileSet } from '../solver/position';

const SHAPES = [
  { rows: ['###', '==#', '#=#'], copies: 2, turns: 4 },
  { rows: ['#.#', '#.#', '#+#'], copies: 2, turns: 4 },
  { rows: ['#.#', '#..', '###'], copies: 3, turns: 4 },
  { rows: ['###', '===', '###'], copies: 1, turns: 2 },
];

export const TILE_SETS = 4000;

/** The distinct tiles of a set, and how many there are of each. */
export function tileSet(number: number): { tiles: TileSet; copies: number[] } {
  const tiles: Grid[] = [];
  const copies: number[] = [];
  for (const shape of SHAPES) {
    const choices = shares(shape.copies, shape.turns);
    let rows: Grid = shape.rows;
    for (const count of choices[number % choices.length]!) {
      if (count > 0) {
        tiles.push(rows);
        copies.push(count);
      }
      rows = turned(rows);
    }
    number = Math.floor(number / choices.length);
  }
  return { tiles, copies };
}

/** Every way to share some copies among some turns. */
function shares(copies: number, turns: number): number[][] {
  if (turns === 1) return [[copies]];
  return Array.from({ length: copies + 1 }, (_, first) =>
    shares(copies - first, turns - 1).map((rest) => [first, ...rest]),
  ).flat();
}

function turned(rows: Grid): Grid {
  return rows.map((_, column) => rows.reduce((cells, row) => row.charAt(column) + cells, ''));
}
