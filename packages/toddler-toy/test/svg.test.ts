import { findCells } from '@puzzles/grid';
import { describe, expect, test } from 'vitest';
import { executablePath, useBrowser } from '../../elements/test/browser';
import { parse, sizes } from '../src/index';
import { cellBox, defaultColours, printColours, toSvg } from '../src/svg';

function sorted(width, height) {
  const teeth = Array.from({ length: width }, (_, colour) => String(colour).repeat(height)).join(' ');
  return parse(`size ${width}x${height}\n${teeth}\n${teeth}`);
}

const range = (side) =>
  Array.from({ length: sizes.max[side] - sizes.min[side] + 1 }, (_, i) => sizes.min[side] + i);
const SIZES = range('width').flatMap((width) => range('height').map((height) => [width, height]));
const extentOf = (svg) => /viewBox="0 0 (\S+) (\S+)"/.exec(svg).slice(1).map(Number);
const pegsOf = (svg) => [
  ...svg.matchAll(/data-peg="(\d+) (\d+)"><g transform="translate\((\S+) (\S+)\)">(.*?)<\/g>/g),
];

test.each(SIZES)(
  'at %ix%i each peg is drawn in the middle of its box, and boxes tile the board',
  (...size) => {
    const state = sorted(...size);
    const svg = toSvg(state);
    const [width, height] = extentOf(svg);
    expect(svg).not.toMatch(/undefined|NaN/);
    expect(pegsOf(svg)).toHaveLength(size[0] * size[1]);
    for (const [, row, column, x, y] of pegsOf(svg)) {
      const box = cellBox(state, { row: Number(row), column: Number(column) });
      expect((box.left + box.width / 2) * width).toBeCloseTo(Number(x));
      expect((box.top + box.height / 2) * height).toBeCloseTo(Number(y));
    }
    for (const { row, column } of findCells(state.board, (symbol) => symbol !== '#')) {
      const [box, next] = [
        cellBox(state, { row, column }),
        cellBox(state, { row: row + 1, column: column + 1 }),
      ];
      expect([box.left + box.width, box.top + box.height]).toEqual([
        expect.closeTo(next.left),
        expect.closeTo(next.top),
      ]);
      expect(Math.max(next.left, next.top)).toBeLessThan(1);
    }
  },
);

test('eight pegs differ in colour, and in print by their shapes alone', () => {
  const firstRow = (colours) =>
    pegsOf(toSvg(sorted(8, 2), { colours }))
      .slice(0, 8)
      .map((match) => match[5]);
  expect(new Set(firstRow(defaultColours).map((peg) => /r="18" fill="(.*?)"/.exec(peg)[1])).size).toBe(8);
  expect(new Set(firstRow(printColours)).size).toBe(8);
  expect(new Set(firstRow(printColours).map((peg) => peg.replace(/ d=".*?"/g, ''))).size).toBe(1);
});

test('the standard toy keeps its place in a page', () => {
  expect(extentOf(toSvg(sorted(4, 3)))).toEqual([440, 375]);
});

test('letters every column and numbers every row that a move can name', () => {
  const lettering = (options) =>
    [...toSvg(sorted(8, 5), options).matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
  expect(lettering().join('')).toBe('BCDEFGHIJKLMNOPQR1234567Goal');
  expect(lettering({ coordinates: false, goalLabel: 7 })).toEqual(['7']);
  expect(() => lettering({ goalLabel: ['Ziel'] })).toThrow('Found a list of 1 as goalLabel, expected text.');
});

describe.skipIf(!executablePath)('in a browser', () => {
  const open = useBrowser(() => '.', { '/index.html': '<!doctype html><title>Test</title>' });
  const boxesOf = (page, svg, selector) =>
    page.evaluate(
      ([svg, selector]) => {
        document.body.innerHTML = svg;
        document.querySelector('svg').setAttribute('width', 340);
        return [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect().toJSON());
      },
      [svg, selector],
    );

  test('any goal label stays on its card and clear of the pegs', async () => {
    const page = await open('/index.html');
    for (const size of [
      [2, 2],
      [4, 3],
      [8, 5],
    ]) {
      for (const goalLabel of [
        'Zielstellung',
        'Конечное расположение фишек',
        'W'.repeat(40),
        'd'.repeat(40),
      ]) {
        const svg = toSvg(sorted(...size), { goalLabel });
        const [card, label, peg] = await boxesOf(
          page,
          svg,
          'rect:has(+ text), svg > text, svg > text + g > g',
        );
        expect([label.left > card.left, label.right < card.right, label.bottom <= peg.top]).toEqual([
          true,
          true,
          true,
        ]);
      }
    }
  });

  test('on a phone the largest toy has pegs of 20 px, and lettering of 10 px', async () => {
    const [page, svg] = [await open('/index.html'), toSvg(sorted(8, 5))];
    const least = async (selector) =>
      Math.min(...(await boxesOf(page, svg, selector)).map(({ height }) => height));
    expect(await least('[data-peg] circle:first-child')).toBeGreaterThan(20);
    expect(await least('circle:first-child')).toBeGreaterThan(18);
    expect(await least('text')).toBeGreaterThan(10);
  });
});
