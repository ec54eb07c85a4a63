import type { Cell, Grid, SolveResult } from '@puzzles/grid';
import { overwrite, Pool, type Work } from '@puzzles/grid/internal';
import { boardOf, CORRIDOR_ROW, heldPeg, isPeg, OPEN } from '../board';
import { writeMove, type Move } from '../moves';
import type { State } from '../state';
import { Search } from './search';
import { COLUMNS, pushed, room, stackOf } from './stacks';
import { fromOf, NO_TRIP, positionOf, toOf } from './trip';

const POSITIONS_PER_STEP = 256;

const searches = /* @__PURE__ */ new Pool(
  () => new Search(),
  (search) => search.trim(),
);

/** A position with every peg at rest, and the moves that lead there from the start. */
interface Opening {
  readonly stacks: number[];
  readonly moves: Move[];
}

/** Every goal can be reached, so `'unsolvable'` only ever means that it takes more than `maxMoves`. */
export function findAnswer(
  { board, goal }: State,
  limit: number,
  maxMoves = Infinity,
): Work<SolveResult<Move>> {
  return searches.lend(function* (search): Work<SolveResult<Move>> {
    search.reset(stacksOf(boardOf(goal)), maxMoves);
    const openingOf: Opening[] = [];
    for (const opening of openings(board)) {
      for (const headings of possibleHeadings(opening.stacks)) {
        search.begin(opening.stacks, headings, opening.moves.length);
        openingOf.push(opening);
      }
    }
    let explored = 0;
    while (search.goal === undefined) {
      if (explored >= limit) return { status: 'stopped', explored };
      yield* search.reached.makeRoom(POSITIONS_PER_STEP);
      const before = explored;
      const canGoOn = search.advance(openingOf.length + Math.min(limit, explored + POSITIONS_PER_STEP));
      explored = search.reached.count - openingOf.length;
      yield explored - before;
      if (!canGoOn) return { status: 'unsolvable', explored };
    }
    return { status: 'solved', moves: movesTo(search.goal, search, openingOf), explored };
  });
}

/** A peg in the air must come to rest first: straight down, or on the ledge to either side. */
function openings(board: Grid): Opening[] {
  const held = heldPeg(board);
  if (!held) return [{ stacks: stacksOf(board), moves: [] }];
  const rows = [...board];
  overwrite(rows, held, OPEN);
  const resting = stacksOf(rows);
  const colour = Number(board[held.row]![held.column]);
  const own = held.column - 1;
  return [own, own - 1, own + 1]
    .filter((column) => room(column, resting[column]!) > 0)
    .map((column) => {
      const stacks = [...resting];
      stacks[column] = pushed(stacks[column]!, colour);
      return { stacks, moves: route(held, topCell(column, stacks[column])) };
    });
}

function stacksOf(board: Grid): number[] {
  const pegsIn = (column: number): string[] => board.map((cells) => cells.charAt(column + 1)).filter(isPeg);
  return Array.from({ length: COLUMNS }, (_, column) => stackOf(pegsIn(column).join('')));
}

/** A peg that starts in the corridor came from nowhere, so it may leave to either side. */
function possibleHeadings(stacks: number[]): number[] {
  return stacks.reduce(
    (choices, stack, column) => {
      if (room(column, stack) > 0 || column === COLUMNS - 1) return choices;
      const rightwards = choices.map((headings) => headings | (1 << column));
      return column === 0 ? rightwards : [...choices, ...rightwards];
    },
    [0],
  );
}

function movesTo(position: number, { reached }: Search, openingOf: Opening[]): Move[] {
  const stacks = new Int32Array(COLUMNS);
  const topOf = (at: number, column: number): Cell => {
    reached.unpack(at, stacks);
    return topCell(column, stacks[column]!);
  };
  const moves: Move[] = [];
  for (let trip; (trip = reached.tripTo(position)) !== NO_TRIP; position = positionOf(trip)) {
    moves.unshift(...route(topOf(positionOf(trip), fromOf(trip)), topOf(position, toOf(trip))));
  }
  return [...openingOf[position]!.moves, ...moves];
}

function topCell(column: number, stack: number): Cell {
  return { row: CORRIDOR_ROW + room(column, stack), column: column + 1 };
}

/** One peg's moves: up to the corridor if it changes column, along it, and down. */
function route({ row, column }: Cell, to: Cell): Move[] {
  const moves: Move[] = [];
  while (column !== to.column && row > CORRIDOR_ROW) moves.push(writeMove({ row: row--, column }, 'up'));
  while (column < to.column) moves.push(writeMove({ row, column: column++ }, 'right'));
  while (column > to.column) moves.push(writeMove({ row, column: column-- }, 'left'));
  while (row < to.row) moves.push(writeMove({ row: row++, column }, 'down'));
  return moves;
}
