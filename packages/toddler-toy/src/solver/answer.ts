import type { SolveResult } from '@puzzles/grid';
import { Pool, sameSize, type Work } from '@puzzles/grid/internal';
import { sizes } from '../board';
import type { Move } from '../moves';
import { explore, wayTo } from './explore';
import { Frontier } from './frontier';
import { GeneralBound } from './general-bound';
import type { Problem } from './problem';
import { Search } from './search';
import { StandardBound } from './standard-bound';

// The tuned bound's own table takes another megabyte.
const MAX_KEPT_BYTES = 30 * 2 ** 20;

// The bound at the start is under 200 on the standard toy and under 1,000 on the largest. The positions that fit in
// memory raise it by less than 100.
const LONGEST_STANDARD = 300;
const LONGEST = 1100;

const standardSearches = /* @__PURE__ */ new Pool(
  () => {
    const bound = new StandardBound();
    return { bound, search: new Search(sizes.standard, bound, new Frontier(LONGEST_STANDARD)) };
  },
  ({ search: { reached, queue } }) => {
    if (reached.bytes + queue.bytes <= MAX_KEPT_BYTES) return;
    reached.release();
    queue.release();
  },
);

/** A shortest answer. Every goal can be reached, so `'unsolvable'` only means that it takes more than `maxMoves`. */
export function findAnswer(problem: Problem, limit: number, maxMoves = Infinity): Work<SolveResult<Move>> {
  if (!sameSize(problem, sizes.standard)) return findGeneralAnswer(problem, limit, maxMoves);
  return standardSearches.lend(({ bound, search }) => {
    bound.aimAt(problem);
    return aStar(search, problem, limit, maxMoves, 256);
  });
}

/** The same at any size. It keeps nothing between calls. */
export function findGeneralAnswer(
  problem: Problem,
  limit: number,
  maxMoves: number,
): Work<SolveResult<Move>> {
  // The most teeth whose orders, times the ways to match one colour, can be priced quickly.
  const { width, height } = problem;
  const orderedTeeth = width * height <= 18 ? 6 : height < 5 ? 5 : 4;
  const frontier = new Frontier(Math.min(maxMoves, LONGEST));
  return aStar(
    new Search(problem, new GeneralBound(problem, orderedTeeth), frontier),
    problem,
    limit,
    maxMoves,
    32,
  );
}

function* aStar(
  search: Search<Frontier>,
  problem: Problem,
  limit: number,
  maxMoves: number,
  perStep: number,
): Work<SolveResult<Move>> {
  search.queue.reset(maxMoves);
  const explored = yield* explore(search, problem, limit, perStep);
  if (search.goal !== undefined) {
    return { status: 'solved', moves: wayTo(search.goal, search, problem).moves, explored };
  }
  const atLeast = search.queue.lowestEstimate();
  return atLeast > maxMoves ? { status: 'unsolvable', explored } : { status: 'stopped', explored, atLeast };
}
