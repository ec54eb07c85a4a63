import { expect, test } from 'vitest';
import { parse } from '../src/index';
import { cellBox, toSvg } from '../src/svg';

/** Bridges from left to right, with water in the last place. */
function bridges(width, height) {
  const row = (cells, last) => cells.repeat(width - 1) + last;
  const tiles = (isLast) => ['###', '===', '###'].map((cells) => row(cells, isLast ? '~~~' : cells));
  const rows = Array.from({ length: height }, (_, i) => tiles(i === height - 1)).flat();
  return parse(`size ${width}x${height}\n0 0\n${rows.join('\n')}`);
}

const SIZES = [2, 3, 4].flatMap((width) => [2, 3, 4].map((height) => [width, height]));

test.each(SIZES)('at %ix%i each piece is drawn in the middle of its box, also at the exit', (...size) => {
  const state = { ...bridges(...size), player: { row: 0, column: -1 } };
  const svg = toSvg(state);
  const [width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg).slice(1).map(Number);
  const pieces = [...svg.matchAll(/data-\w+="(\S+) (\S+)"><g transform="translate\((\S+) (\S+)\)"/g)];
  expect(svg).not.toMatch(/undefined|NaN/);
  expect(pieces).toHaveLength(size[0] * size[1]);
  for (const [row, column, x, y] of pieces.map((match) => match.slice(1).map(Number))) {
    const box = cellBox(state, { row, column });
    expect((box.left + box.width / 2) * width).toBeCloseTo(x);
    expect((box.top + box.height / 2) * height).toBeCloseTo(y);
    expect(Math.max(box.left + box.width, box.top + box.height)).toBeLessThan(1);
  }
});

test('coordinates name every place, row first and from 0, and only when asked for', () => {
  const lettering = (options) =>
    [...toSvg(bridges(3, 2), options).matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  expect(lettering({ coordinates: true })).toEqual(['0,0', '0,1', '0,2', '1,0', '1,1', '1,2']);
  expect(lettering()).toEqual([]);
});
