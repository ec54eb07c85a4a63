// Stored seeds depend on which mazes this file picks. Never change that.
import type { Level, MoveRange } from '@puzzles/grid';
import type { Levels, LevelSource, Random, Work } from '@puzzles/grid/internal';
import type { Move } from '../moves';
import { findAnswer } from '../solver/answer';
import { unpackMaze } from '../solver/position';
import { kind, type State } from '../state';
import { DEEP, DEEP_SETS, MAZES_BY_MOVES } from './census';
import { sweep } from './sweep';
import { TILE_SETS, tileSet } from './tile-sets';

type MazeLevel = Level<State, Move>;

// The first levels each come from a set of their own. Later ones share a sweep, which makes long runs quick.
const LEVELS_PER_EXTRA_PICK = 8;
const MAX_PICKS = 64;

export function mazeSource(usualMoves: MoveRange): LevelSource<MazeLevel> {
  return {
    supply: MAZES_BY_MOVES.map((mazes, index) => [index + 1, mazes]),
    available: `Standard mazes take 1 to ${MAZES_BY_MOVES.length} moves.`,
    usualMoves,
    levels: mazesTaking,
  };
}

/** Goes round the sets in a seeded order, and picks from each until none has a maze left. */
function* mazesTaking(moves: number, random: Random): Levels<MazeLevel> {
  const setAt = random.shuffle(TILE_SETS);
  const pickedFrom = new Map<number, number>();
  const spent = new Set<number>();
  let made = 0;
  for (let turn = 0; spent.size < TILE_SETS; turn++) {
    const set = setAt(turn % TILE_SETS);
    if (!mayHold(set, moves)) spent.add(set);
    if (spent.has(set)) continue;

    const positions = yield* sweep(set, moves);
    const positionAt = random.fork(set).shuffle(positions.length);
    const picked = pickedFrom.get(set) ?? 0;
    const picks = Math.min(MAX_PICKS, 1 + Math.floor(made / LEVELS_PER_EXTRA_PICK));
    const end = Math.min(positions.length, picked + picks);
    if (end < positions.length) pickedFrom.set(set, end);
    else spent.add(set);
    for (let place = picked; place < end; place++, made++)
      yield yield* levelAt(set, positions[positionAt(place)]!);
  }
}

/** Only saves time: a set that it rules out would give no maze. */
function mayHold(set: number, moves: number): boolean {
  return moves < DEEP || (DEEP_SETS[set] ?? 0) >= moves;
}

function* levelAt(set: number, position: number): Work<MazeLevel> {
  const state: State = { kind, ...unpackMaze(tileSet(set).tiles, position) };
  const result = yield* findAnswer(state, Infinity);
  if (result.status !== 'solved') throw new Error('The sweep and the solver disagree.');
  return { state, solution: result.moves };
}
