import { sameCell, step, symbolAt, type Cell, type Direction } from '@puzzles/grid';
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
} from '@puzzles/tile-maze';
import { cellBox, defaultColours, toSvg } from '@puzzles/tile-maze/svg';
import { adjusted, middleOf } from '../boxes';
import { nearest, routesFrom, type Route } from '../routes';
import type { Say } from '../texts';
import { themed } from '../theme';
import { pieceAt, type View, type Zone } from '../view';

const EXIT: Cell = { row: 0, column: -1 };
const ARROWS = { up: '^', down: 'v', left: '<', right: '>' } as const;
const DIRECTIONS = Object.keys(ARROWS) as Direction[];

const puzzle = { createState, hintAsync, isSolved, legalMoves, parse, play, solveAsync };

const colours = themed(defaultColours, {
  frame: '#46605f',
  water: '#1f6aa5',
  tile: '#568c4b',
  lower: '#e3d4aa',
});

const isWater = ({ board }: State, { row, column }: Cell): boolean =>
  symbolAt(board, { row: 3 * row, column: 3 * column }) === '~';

export const mazeView: View<State, Move> = {
  puzzle,
  name: 'maze',
  moveMs: 190,
  draw: (state, say) => toSvg(state, { colours, title: say('maze') }),
  cellBox,
  heldPiece: () => undefined,
  zones(state, _, say) {
    const routes = routesFrom(puzzle, state, state.player);
    const zones = placesOf(state).flatMap((cell) =>
      isWater(state, cell) ? [] : tileZones(state, cell, routes, say),
    );
    // The arrows float beside their tiles, where they hide no path, and go on top.
    return zones.sort((a, b) => b.box.height - a.box.height);
  },
  drop(state, from, x, y) {
    const to = nearest(placesOf(state), (cell) => {
      const [middleX, middleY] = middleOf(cellBox(state, cell));
      return Math.hypot(middleX - x, middleY - y);
    });
    if (sameCell(from, state.player)) return wayTo(routesFrom(puzzle, state, from), to);
    return isWater(state, to) ? [`T ${ARROWS[towards(from, to)]}`] : [];
  },
  keyMove(key, withShift) {
    const direction = DIRECTIONS.find((name) => key.toLowerCase() === `arrow${name}`);
    return direction && `${withShift ? 'T' : 'P'} ${ARROWS[direction]}`;
  },
  movedPiece: (move, to) => pieceAt(move.startsWith('P') ? 'player' : 'tile', to),
  describeMoves(_, [move], from, to, say) {
    if (move!.startsWith('T')) return say('slide', { direction: say(towards(from, to)) });
    return sameCell(to, EXIT) ? say('escape') : say('walk', countedFromOne(to));
  },
  describeBoard: (state, say) =>
    isSolved(state) ? say('solved') : say('mazeBoard', countedFromOne(state.player)),
};

function countedFromOne({ row, column }: Cell): { row: number; column: number } {
  return { row: row + 1, column: column + 1 };
}

function placesOf({ board }: State): Cell[] {
  const columns = board[0]!.length / 3;
  const tiles = Array.from({ length: (columns * board.length) / 3 }, (_, i) => ({
    row: Math.floor(i / columns),
    column: i % columns,
  }));
  return [EXIT, ...tiles];
}

/** Footprints mark a tile that a tap walks to, and an arrow one that it slides. With both, only the arrow slides. */
function tileZones(state: State, cell: Cell, routes: Route<State, Move>[], say: Say): Zone<Move>[] {
  const box = cellBox(state, cell);
  const isOwn = sameCell(cell, state.player);
  const zones: Zone<Move>[] = [];

  const walk = wayTo(routes, cell);
  if (!isOwn && routes.some(({ to }) => sameCell(to, cell))) {
    const label = mazeView.describeMoves(state, walk, state.player, cell, say);
    zones.push({ cell, box, moves: walk, label, badge: { icon: 'walk', box: adjusted(box, 1, 0.33) } });
  }

  const direction = sameCell(cell, EXIT)
    ? undefined
    : DIRECTIONS.find((way) => isWater(state, step(cell, way)));
  const slide: Move[] | undefined = direction && [`T ${ARROWS[direction]}`];
  if (direction && slide && play(state, slide[0]!).ok) {
    const { row, column } = step({ row: 0, column: 0 }, direction);
    const inWater = (size: number): typeof box => adjusted(box, size, size, 0.66 * column, 0.66 * row);
    const drags = pieceAt('tile', cell);
    zones[0] = zones[0] ? { ...zones[0], drags } : { cell, box, moves: slide, drags };
    const label = say('slide', { direction: say(direction) });
    zones.push({
      cell,
      box: inWater(0.42),
      moves: slide,
      label,
      drags,
      badge: { icon: direction, box: inWater(0.3) },
    });
  }

  if (zones.length > 0) return zones;
  return [{ cell, box, moves: slide ?? walk, ...(isOwn && { drags: pieceAt('player', cell) }) }];
}

/** The walk to a tile. If there is none, the walk towards it, whose last move the rules will refuse. */
function wayTo(routes: Route<State, Move>[], target: Cell): Move[] {
  const { to, moves } = nearest(routes, (route) =>
    Math.hypot(route.to.row - target.row, route.to.column - target.column),
  );
  return sameCell(to, target) ? moves : [...moves, `P ${ARROWS[towards(to, target)]}`];
}

function towards(from: Cell, to: Cell): Direction {
  const [down, across] = [to.row - from.row, to.column - from.column];
  if (Math.abs(down) >= Math.abs(across)) return down > 0 ? 'down' : 'up';
  return across > 0 ? 'right' : 'left';
}
