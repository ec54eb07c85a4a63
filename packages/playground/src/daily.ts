// Two seeds may give the same level, so the day also fixes two facts about its puzzle: the par, and a share of the IDs.
// The par comes round after four weeks and the share moves on each time it does, so two days with the same puzzle are
// at least 28 * 14 = 392 days apart.
//
// Everyone must get the same puzzle for a date, also later, so none of this may change.
import type { GenerateOptions } from '@puzzles/grid';
import { dayOf } from './calendar';
import type { Entry } from './puzzles';

const WEEKS = 4;
const SHARES = 14;
/** Day 0 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;

/** What to generate for a date. Each week climbs from an easy Monday to a hard Sunday. */
export function dailyOptions({ puzzle, daily }: Entry, date: string): GenerateOptions {
  const day = dayOf(date) + DAYS_SINCE_MONDAY;
  const week = Math.floor(day / 7);
  const share = Math.floor(week / WEEKS) % SHARES;
  return {
    ...daily.options,
    seed: `daily ${date}`,
    moves: daily.leastPar + daily.parStep * ((day % 7) * WEEKS + (week % WEEKS)),
    where: ({ state }) => shareOf(puzzle.toId(state)) === share,
    maxTries: 1000,
  };
}

function shareOf(id: string): number {
  return [...id].reduce((hash, symbol) => (hash * 31 + symbol.charCodeAt(0)) % 1_000_003, 0) % SHARES;
}
