import { describe, expect, test } from 'vitest';
import { dateOf, dayOf, isDate } from '../src/calendar';
import { dailyOptions } from '../src/daily';
import { ENTRIES } from '../src/puzzles';

const STORED = {
  'tile-maze': 'tile-maze.1.7p4tddbpc111563502b636c0mq6504',
  'toddler-toy': 'toddler-toy.1.ttttttrb3j780k83d15cjsksd',
};
// A year of mazes takes most of a minute to make, and the test after that one holds for any span.
const DAYS_MADE = { 'tile-maze': 28, 'toddler-toy': 367 };

const datesFrom = (first, length) => Array.from({ length }, (_, i) => dateOf(dayOf(first) + i));

describe.each(ENTRIES)('the daily puzzle of $name', (entry) => {
  const { puzzle } = entry;
  const idOn = (date) => puzzle.toId(puzzle.generate(dailyOptions(entry, date)).state);

  test('exists on every day, and differs on each', () => {
    const days = DAYS_MADE[puzzle.kind];
    expect(new Set(datesFrom('2027-07-01', days).map(idOn)).size).toBe(days);
  });

  test('no level can be that of two days less than 392 days apart', () => {
    const days = datesFrom('2027-01-01', 3660).map((date) => dailyOptions(entry, date));
    for (const { moves } of days.slice(0, 28)) {
      const level = puzzle.generate({ seed: 'any', moves });
      const open = days.flatMap((options, day) =>
        options.moves === moves && options.where(level) ? [day] : [],
      );
      expect(new Set(open.slice(1).map((day, i) => day - open[i]))).toEqual(new Set([392]));
    }
  });

  test('climbs from Monday to Sunday', () => {
    const pars = datesFrom('2027-01-04', 7).map((date) => dailyOptions(entry, date).moves);
    expect(pars).toEqual([...new Set(pars)].sort((a, b) => a - b));
  });

  test('stays the same for a date', () => {
    expect(idOn('2027-01-31')).toBe(STORED[puzzle.kind]);
  });
});

test.each(['2027-02-30', '2027-13-01', '2027-01-3', '2027', '1969-12-31'])('%s is no date', (text) => {
  expect(isDate(text)).toBe(false);
});
