import { findCells, sameCell, symbolAt, type Cell } from '@puzzles/grid';
import {
  createState,
  hintAsync,
  isSolved,
  legalMoves,
  parse,
  play,
  solveAsync,
  type Move,
  type State,
} from '@puzzles/toddler-toy';
import { cellBox, defaultColours, toSvg } from '@puzzles/toddler-toy/svg';
import { adjusted, middleOf } from '../boxes';
import { nearest, routesFrom, type Route } from '../routes';
import type { Say, TextName } from '../texts';
import { themed } from '../theme';
import { pieceAt, type View, type Zone } from '../view';

const CORRIDOR_ROW = 1;

const puzzle = { createState, hintAsync, isSolved, legalMoves, parse, play, solveAsync };

const colours = themed(defaultColours, {
  wood: '#c99c63',
  edge: '#8a5c30',
  slot: '#382213',
  ink: '#2b190c',
  card: '#eadcc0',
});

const nameOf = ({ row, column }: Cell): string => String.fromCharCode(65 + column) + row;
const moveOf = (cell: Cell, letter: string): Move => (nameOf(cell) + letter) as Move;
const canMove = (state: State, cell: Cell, letter: string): boolean => play(state, moveOf(cell, letter)).ok;
const pegsOf = ({ board }: State): Cell[] => findCells(board, (symbol) => /\d/.test(symbol));
const pegName = (peg: string | undefined, say: Say): string => say(`peg${peg}` as TextName);

export const toyView: View<State, Move> = {
  puzzle,
  name: 'toy',
  moveMs: 70,
  draw: (state, say) => toSvg(state, { colours, title: say('toy'), goalLabel: say('goal') }),
  cellBox,
  heldPiece: (state) => pegsOf(state).find((peg) => canMove(state, peg, 'D')),
  zones: (state, selected, say) => [
    ...(selected ? placeZones(state, selected, say) : []),
    ...pegZones(state, say),
  ],
  drop(state, from, x) {
    const { column } = nearest(corridorOf(state), (cell) => Math.abs(middleOf(cellBox(state, cell))[0] - x));
    return wayTo(routesFrom(puzzle, state, from), column).moves;
  },
  movedPiece: (_, to) => pieceAt('peg', to),
  describeMoves: (state, _, from, to, say) =>
    say('pegMove', { peg: pegName(symbolAt(state.board, from), say), from: nameOf(from), to: nameOf(to) }),
  describeBoard(state, say) {
    const pegs = pegsOf(state).sort((a, b) => a.column - b.column);
    const teeth = state.goal.map((tooth) => [...tooth].map((peg) => pegName(peg, say)).join(' '));
    return say('toyBoard', {
      pegs: pegs.map((peg) => pegLabel(state, peg, say)).join(', '),
      goal: teeth.join(', '),
    });
  },
};

function corridorOf({ board }: State): Cell[] {
  return findCells(board, (symbol) => symbol !== '#').filter(({ row }) => row === CORRIDOR_ROW);
}

function pegLabel({ board }: State, cell: Cell, say: Say): string {
  return say('pegAt', { peg: pegName(symbolAt(board, cell), say), cell: nameOf(cell) });
}

function pegZones(state: State, say: Say): Zone<Move>[] {
  return pegsOf(state).map((cell) => {
    // In a tooth there is wood on both sides, which makes a wider target for a finger.
    const box = adjusted(cellBox(state, cell), cell.row > CORRIDOR_ROW ? 2 : 1, 1);
    const isFree = [...'UDLR'].some((letter) => canMove(state, cell, letter));
    if (isFree) return { cell, box, label: pegLabel(state, cell, say), drags: pieceAt('peg', cell) };
    return { cell, box, moves: [moveOf(cell, cell.row > CORRIDOR_ROW ? 'U' : 'R')] };
  });
}

/** One zone a column: the place where the peg would rest and the room above it. Ledges cover the teeth's. */
function placeZones(state: State, from: Cell, say: Say): Zone<Move>[] {
  const routes = routesFrom(puzzle, state, from);
  const zones = corridorOf(state).flatMap((top): Zone<Move>[] => {
    const { to, moves } = wayTo(routes, top.column);
    if (!to) return [{ cell: top, box: cellBox(state, top), moves }];
    if (sameCell(to, from)) return [];
    const place = cellBox(state, to);
    const rowsAbove = to.column === from.column ? to.row - from.row - 1 : to.row;
    const box = adjusted(place, to.row > CORRIDOR_ROW ? 2 : 1, rowsAbove + 1, 0, -rowsAbove / 2);
    const label = toyView.describeMoves(state, moves, from, to, say);
    return [{ cell: to, box, moves, label, badge: { icon: 'place', box: place } }];
  });
  return zones.sort((a, b) => b.cell.row - a.cell.row);
}

/** The way to rest in a column. If there is none, the way towards it, whose last move the rules will refuse. */
function wayTo(routes: Route<State, Move>[], column: number): { to?: Cell; moves: Move[] } {
  const rest = routes.find(({ to, state }) => to.column === column && !canMove(state, to, 'D'));
  if (rest) return rest;
  const { to, moves } = nearest(routes, (route) => Math.abs(route.to.column - column) + route.to.row);
  return { moves: [...moves, moveOf(to, column < to.column ? 'L' : 'R')] };
}
