import * as maze from '@puzzles/tile-maze';
import * as toy from '@puzzles/toddler-toy';
import { readFileSync } from 'node:fs';
import { useBrowser } from './browser';

export const MAZE = maze.toId(maze.parse(readFileSync('examples/maze.txt', 'utf8')));
export const TOY = toy.toId(toy.parse(readFileSync('examples/toy.txt', 'utf8')));
export const HARD_TOY = '203 302 112 013 122 033 013 012';

const PAGE = `<!doctype html><html lang="en"><title>Test</title><meta name="viewport" content="width=device-width">
<script type="module" src="/standalone.js"></script><main><h1>Test</h1><div id="box"></div></main></html>`;

/** Gives a function that opens a page with some markup in it. The page logs its puzzle events in `events`. */
export function useElements() {
  const open = useBrowser(() => 'packages/elements/dist', { '/index.html': PAGE });
  return async (markup, options = {}) => {
    const page = await open('/index.html', options);
    await page.evaluate(async (markup) => {
      window.events = [];
      for (const name of ['move', 'refused', 'solved', 'error', 'change']) {
        document.addEventListener(`puzzle-${name}`, ({ detail }) => window.events.push({ name, ...detail }));
      }
      document.getElementById('box').innerHTML = markup;
      window.board = document.querySelector('tile-maze, toddler-toy');
      await window.board?.updateComplete;
    }, markup);
    return page;
  };
}

export const events = (page, name) =>
  page.evaluate((name) => window.events.filter((event) => event.name === name), name);
export const movesMade = async (page) => (await events(page, 'move')).map(({ move }) => move);

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags with a real touch, which the browser may turn into a scroll. */
export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (let i = 1; i <= 8; i++) {
    await touch('touchMove', {
      x: from.x + ((to.x - from.x) * i) / 8,
      y: from.y + ((to.y - from.y) * i) / 8,
    });
  }
  await touch('touchEnd');
}
