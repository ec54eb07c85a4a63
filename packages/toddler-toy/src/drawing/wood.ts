import { findCells, step, symbolAt, type Cell, type Direction, type Grid } from '@puzzles/grid';
import { escapeText, tag } from '@puzzles/grid/internal';
import { columnName, pilesOf, toothBottoms, WOOD } from '../board';
import type { State } from '../state';
import type { Colours } from './colours';
import { CELL, centreOf, GOAL_STEP, GOAL_TOP, sizeOf } from './layout';
import { drawPeg } from './peg';

export function drawBoard(state: State, colours: Colours): string {
  const { width, height } = sizeOf(state);
  const grain = [];
  for (let y = 26, i = 0; y < height - 30; y += 15 + ((i++ * 7) % 11)) {
    grain.push(
      `M${10 + ((i * 13) % 30)} ${y}q${width / 5} ${((i * 5) % 13) - 6} ${width * 0.45} 0t${width * 0.44} 0`,
    );
  }
  const slot = { d: slotPath(state.board), fill: 'none', 'stroke-linecap': 'round' };
  return [
    tag('rect', { y: 5, width, height: height - 5, rx: 24, fill: colours.edge }),
    tag('rect', { width, height: height - 5, rx: 24, fill: colours.wood }),
    tag('path', {
      d: grain.join(''),
      fill: 'none',
      stroke: colours.edge,
      'stroke-width': 1.5,
      opacity: 0.25,
    }),
    tag('path', { ...slot, stroke: colours.edge, 'stroke-width': CELL + 4 }),
    tag('path', { ...slot, stroke: colours.slot, 'stroke-width': CELL - 3 }),
  ].join('');
}

function slotPath(board: Grid): string {
  const line = (cell: Cell, direction: Direction, path: string): string => {
    const { x, y } = centreOf(cell);
    return symbolAt(board, step(cell, direction)) === WOOD ? '' : `M${x} ${y}${path}${CELL}`;
  };
  return findCells(board, (symbol) => symbol !== WOOD)
    .map((cell) => line(cell, 'right', 'h') + line(cell, 'down', 'v'))
    .join('');
}

/** The letters and numbers that moves are written with. */
export function drawCoordinates({ board }: State, colours: Colours): string {
  const label = (cell: Cell, text: string): string => tag('text', { ...centreOf(cell), dy: 4 }, text);
  const labels = [];
  for (let column = 1; column < board[0]!.length - 1; column++)
    labels.push(label({ row: 0, column }, columnName(column)));
  for (let row = 1; row < board.length - 1; row++) labels.push(label({ row, column: 0 }, String(row)));
  return tag(
    'g',
    { fill: colours.ink, 'font-size': 13, 'font-weight': 600, 'text-anchor': 'middle' },
    ...labels,
  );
}

/** A card under the teeth that shows what belongs in each, with a tick where it is there. */
export function drawGoal(state: State, label: string, colours: Colours): string {
  const { width, height, boardHeight } = sizeOf(state);
  const piles = pilesOf(state.board);
  const middle = (boardHeight + height - 5) / 2;
  const teeth = toothBottoms(state.board).map((bottom, tooth) => {
    const { x } = centreOf(bottom);
    const pegs = [...state.goal[tooth]!].map((peg, i) =>
      tag(
        'g',
        { transform: `translate(${x} ${boardHeight + GOAL_TOP + i * GOAL_STEP - 2}) scale(.68)` },
        drawPeg(peg, colours),
      ),
    );
    const tick = {
      d: `M${x + 19} ${middle - 2}l5 5 9-11`,
      fill: 'none',
      stroke: colours.ink,
      'stroke-width': 3,
      'stroke-linecap': 'round',
    };
    return pegs.join('') + (piles[tooth] === state.goal[tooth] ? tag('path', tick) : '');
  });
  return [
    tag('rect', {
      x: 14,
      y: boardHeight + 4,
      width: width - 28,
      height: height - boardHeight - 17,
      rx: 14,
      fill: colours.card,
    }),
    tag(
      'text',
      {
        x: 49,
        y: middle + 3,
        fill: colours.ink,
        'font-size': 16,
        'font-weight': 700,
        'text-anchor': 'middle',
      },
      escapeText(label),
    ),
    ...teeth,
  ].join('');
}
