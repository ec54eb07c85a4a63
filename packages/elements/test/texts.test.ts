import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sayRefusal } from '../src/panel/status';
import { readPar } from '../src/session/par';
import { defaultTexts } from '../src/texts/all';
import { phrase } from '../src/texts/english';
import { germanTexts } from '../src/texts/german';
import { readTexts } from '../src/texts/read';
import { sayer } from '../src/texts/wording';
import { mazeView } from '../src/views/maze/view';

const namesIn = (text) => [...new Set([...text.matchAll(/\{(\w+)[,}]/g)].map(([, name]) => name))].sort();

test.each(Object.keys(defaultTexts))('%s is in the manual, and in German with the same details', (key) => {
  expect(readFileSync('docs/embedding.md', 'utf8').split('## Translating')[1]).toContain(`\`${key}\``);
  expect(namesIn(germanTexts[key])).toEqual(namesIn(defaultTexts[key]));
});

test("plurals follow the language's rules, and English texts their own", () => {
  const say = sayer(
    readTexts({
      locale: 'pl',
      moves: '{moves, plural, =0 {nic} one {# ruch} few {# ruchy} other {{moves} ruchów}}',
    }),
  );
  expect([0, 1, 22, 5].map((moves) => say(phrase('moves', { moves })))).toEqual([
    'nic',
    '1 ruch',
    '22 ruchy',
    '5 ruchów',
  ]);
  const inJapanese = sayer(readTexts({ locale: 'ja' }));
  expect(inJapanese(phrase('hintedUnproven', { action: 'x', remaining: 1 }))).toContain('1 more move.');
});

test('unknown names and braces in a filled-in word stay as they are', () => {
  const say = sayer(readTexts({ error: '{message} {constructor} {code, plural, one {x}' }));
  expect(say(phrase('error', { message: '{code} $&', code: 1 }))).toBe(
    '{code} $& {constructor} {code, plural, one {x}',
  );
});

test("a refusal keeps its details in German, and under a page's one message for its code", () => {
  const refusal = mazeView.explain(
    mazeView.puzzle.parse('tile-maze.1.217b106f2p2gtj5p506dc505r0s27q'),
    'P <',
    'wall',
  );
  expect(
    [germanTexts, { refusals: { wall: 'Mur {row}/{column}' } }].map((texts) =>
      sayRefusal(refusal, sayer(readTexts(texts))),
    ),
  ).toEqual(['Die Platte in Zeile 1, Spalte 2 hat links eine Wand.', 'Mur 1/2']);
});

test.each([
  "{undo: 'x'}",
  '"text"',
  '[]',
  7,
  { undo: 7 },
  { refusals: 'wall' },
  { errors: { other: {} } },
  { locale: 'no tag' },
])('the texts %j are unreadable', (value) => expect(readTexts(value).error.code).toBe('bad-texts'));

test('the readable part of texts is used, and nothing is no fault', () => {
  expect([...readTexts('{"undo": 7, "redo": "Vor"}').texts]).toEqual([['redo', 'Vor']]);
  for (const value of [undefined, null, '', 'null', { undo: undefined, later: 'x' }])
    expect(readTexts(value).error).toBeUndefined();
});

test('par is a whole number or none', () => {
  expect(['14', 0, 'none', '', null].map(readPar)).toEqual([14, 0, 'none', undefined, undefined]);
  for (const value of ['1.5', '-1', '1e3', 'many', NaN, -1, true, {}])
    expect(() => readPar(value)).toThrow('as par');
});
