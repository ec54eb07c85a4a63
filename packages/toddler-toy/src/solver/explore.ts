import type { Work } from '@puzzles/grid/internal';
import type { Problem } from './problem';
import { Replay } from './route';
import type { Search } from './search';
import { fromOf, MAX_POSITIONS, NO_TRIP, positionOf, toOf } from './trip';

/** Runs a search until it finds the goal, has nothing left or has explored `limit` positions, and says how many. */
export function* explore(search: Search, problem: Problem, limit: number, perStep: number): Work<number> {
  const { reached } = search;
  const { openings } = problem;
  search.reset(problem.plain);
  for (const { stacks, headings, moves } of openings) {
    search.begin(stacks, headings, moves.length);
    // A crowded corridor on a wide toy has thousands of openings.
    if (reached.count % perStep > 0) continue;
    yield* reached.makeRoom(perStep);
    yield 0;
  }
  const end = openings.length + Math.min(limit, MAX_POSITIONS);
  for (let canGoOn = true; canGoOn && search.goal === undefined && reached.count < end;) {
    yield* reached.makeRoom(perStep);
    const before = reached.count;
    canGoOn = search.advance(Math.min(end, before + perStep));
    yield reached.count - before;
  }
  return reached.count - openings.length;
}

/** The way from the start to a position that a search has reached. */
export function wayTo(position: number, { reached }: Search, { openings, height }: Problem): Replay {
  const trips: number[] = [];
  for (let trip; (trip = reached.tripTo(position)) !== NO_TRIP; position = positionOf(trip)) trips.push(trip);
  const replay = new Replay(openings[position]!, height);
  for (const trip of trips.reverse()) replay.trip(fromOf(trip), toOf(trip));
  return replay;
}
