import fc from 'fast-check';
import * as maze from '../src';

export const EXAMPLE = `0 1
####.##.#
==##.##..
#=##+####
#=#~~~###
#==~~~+..
###~~~###
#.#######
#..===..#
#######.#`;

const customTile = fc.constantFrom('.', '.', '=').chain((floor) => {
  const side = fc.constantFrom('#', floor, floor, '+');
  return fc
    .tuple(side, side, side, side)
    .map(([up, left, right, down]) => [`#${up}#`, left + floor + right, `#${down}#`]);
});

/** Mazes of any legal tiles. With few kinds of tile there are few enough positions for a plain search. */
export function customMazes(kinds) {
  const tiles = fc.array(customTile, { minLength: kinds, maxLength: kinds });
  const choices = fc.array(fc.nat(kinds - 1), { minLength: 9, maxLength: 9 });
  return fc.tuple(tiles, choices, fc.nat(8), fc.nat(7)).map(([set, chosen, water, place]) => {
    const rowsAt = (i) => (i === water ? ['~~~', '~~~', '~~~'] : set[chosen[i]]);
    const board = [0, 3, 6].flatMap((i) =>
      [0, 1, 2].map((r) => rowsAt(i)[r] + rowsAt(i + 1)[r] + rowsAt(i + 2)[r]),
    );
    const player = place < water ? place : place + 1;
    return maze.createState({
      kind: 'tile-maze',
      board,
      player: { row: Math.floor(player / 3), column: player % 3 },
    });
  });
}
