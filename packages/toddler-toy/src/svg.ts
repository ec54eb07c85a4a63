import { findCells, symbolAt, type Box, type Cell, type PictureOptions } from '@puzzles/grid';
import { palette, piece, svgDocument } from '@puzzles/grid/internal';
import { isPeg } from './board';
import { defaultColours, type Colours } from './drawing/colours';
import { CELL, centreOf, sizeOf } from './drawing/layout';
import { drawPeg } from './drawing/peg';
import { drawBoard, drawCoordinates, drawGoal } from './drawing/wood';
import { createState, type State } from './state';

export { defaultColours, type Colours };

/** Options of `toSvg`. */
export interface SvgOptions extends PictureOptions<Colours> {
  /** The short word on the goal card. */
  readonly goalLabel?: string | undefined;
}

/** Draws the toy and its goal as a standalone SVG. Each peg is a group with `data-peg="row column"`. */
export function toSvg(
  state: State,
  { title = 'Toddler Toy', goalLabel = 'Goal', ...options }: SvgOptions = {},
): string {
  const toy = createState(state);
  const colours = palette(defaultColours, options.colours);
  const { width, height } = sizeOf(toy);
  const pegs = findCells(toy.board, isPeg).map((cell) => {
    const { x, y } = centreOf(cell);
    return piece('peg', cell, x, y, drawPeg(symbolAt(toy.board, cell)!, colours));
  });
  const fixed = drawBoard(toy, colours) + drawCoordinates(toy, colours) + drawGoal(toy, goalLabel, colours);
  return svgDocument(width, height, title, fixed, ...pegs);
}

/** Where a cell lies in the picture, for laying controls over it. */
export function cellBox(state: State, { row, column }: Cell): Box {
  const { width, height } = sizeOf(state);
  return {
    left: (column * CELL) / width,
    top: (row * CELL) / height,
    width: CELL / width,
    height: CELL / height,
  };
}
