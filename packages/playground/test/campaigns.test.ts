import { createGame } from '@puzzles/game';
import { describe, expect, test } from 'vitest';
import { fits, lessonsOf, pickLevels } from '../scripts/pick.mjs';
import { ENTRIES } from '../src/puzzles';
import { starsFor, twoStarLimit } from '../src/stars';

describe.each(ENTRIES)('the campaign of $name', async ({ puzzle, campaign }) => {
  const { plan } = await import(`../scripts/${puzzle.kind}.mjs`);

  test('is what its plan says: thirty different levels, from the smallest board up', () => {
    expect(pickLevels(puzzle, plan, campaign)).toEqual(campaign);
    expect(new Set(campaign.map(({ id }) => id)).size).toBe(30);
    expect(puzzle.sizeOf(puzzle.parse(campaign[0].id))).toEqual(puzzle.sizes.min);
  });

  test.each(campaign)('$title has a proven par, which its stored answer meets', ({ id, par, answer }) => {
    const game = createGame(puzzle, id);
    expect(puzzle.solve(game.start).moves).toHaveLength(par);
    expect(game.play(puzzle.parseMoves(answer)).ok).toBe(true);
    expect([game.isSolved, game.moves.length]).toEqual([true, par]);
  });

  test('a level that does not show its lesson is replaced', () => {
    const [first, second] = lessonsOf(plan);
    expect(fits(puzzle, second, campaign[0])).toBe(false);
    const [picked] = pickLevels(puzzle, { one: [first] }, [{ ...campaign[1], title: first.title }]);
    expect(picked.id).not.toBe(campaign[1].id);
    expect(fits(puzzle, first, picked)).toBe(true);
  });
});

test.each([
  [false, false, 20, 0],
  [true, false, 20, 3],
  [true, false, 21, 2],
  [true, false, twoStarLimit(20), 2],
  [true, false, twoStarLimit(20) + 1, 1],
  [true, true, 20, 1],
])('solved %s, with help %s, in %i moves at par 20: %i stars', (isSolved, assisted, length, stars) => {
  expect(starsFor({ isSolved, assisted, moves: { length } }, 20)).toBe(stars);
});
