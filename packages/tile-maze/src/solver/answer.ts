import type { SolveResult } from '@puzzles/grid';
import { Pool, type Work } from '@puzzles/grid/internal';
import { MOVES, type Move } from '../moves';
import { isSolved } from '../play';
import type { State } from '../state';
import { Flood } from './flood';
import { packMaze } from './position';

export const POSITIONS_PER_STEP = 1024;

export const floods = /* @__PURE__ */ new Pool(() => new Flood());

export function* findAnswer(state: State, limit: number): Work<SolveResult<Move>> {
  if (isSolved(state)) return { status: 'solved', moves: [], explored: 0 };
  return yield* floods.lend(function* (flood): Work<SolveResult<Move>> {
    const { tiles, position } = packMaze(state.board, state.player);
    flood.reset(tiles);
    flood.addSource(position);
    while (flood.head < flood.tail) {
      const before = flood.head;
      if (before >= limit) return { status: 'stopped', explored: before };
      const isAtExit = flood.expand(Math.min(limit, before + POSITIONS_PER_STEP), true);
      const explored = flood.head + Number(isAtExit);
      yield explored - before;
      if (isAtExit) {
        const moves = flood.movesTo(flood.head).map((move) => MOVES[move]!);
        return { status: 'solved', moves: [...moves, 'P <'], explored };
      }
    }
    return { status: 'unsolvable', explored: flood.head };
  });
}
