import { expect, test } from 'vitest';
import { findCells, ParseError, sameCell, step, symbolAt } from '../src';

test('steps, looks up and finds cells', () => {
  const grid = ['ab', 'ca'];
  expect(step({ row: 0, column: 0 }, 'up')).toEqual({ row: -1, column: 0 });
  expect(symbolAt(grid, step({ row: 0, column: 0 }, 'down'))).toBe('c');
  expect(symbolAt(grid, step({ row: 0, column: 0 }, 'left'))).toBeUndefined();
  expect(findCells(grid, (symbol) => symbol === 'a')).toEqual([
    { row: 0, column: 0 },
    { row: 1, column: 1 },
  ]);
  expect(sameCell({ row: 1, column: 2 }, { row: 2, column: 1 })).toBe(false);
});

test('a ParseError names its place, and a subclass keeps its own instanceof', () => {
  const error = new ParseError('empty', 'found nothing.', { line: 2, column: 3 });
  expect(error).toMatchObject({
    name: 'ParseError',
    code: 'empty',
    message: 'Line 2, column 3: found nothing.',
  });
  class Special extends ParseError {}
  expect([error instanceof Special, new Special('empty', '') instanceof ParseError]).toEqual([false, true]);
  expect(new Error() instanceof ParseError).toBe(false);
});
