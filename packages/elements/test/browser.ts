// For every test that needs a real browser.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findBrowser } from '../../../scripts/browsers.mjs';

export const executablePath = findBrowser('Chromium');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** Serves a folder and some pages under a strict security policy, and gives a function that makes a path a URL. */
export function useServer(folder, pages = {}, policy = "default-src 'self'") {
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const file = join(folder(), path);
    const body = pages[path] ?? (extname(path) && existsSync(file) ? readFileSync(file) : '');
    response.setHeader('Content-Security-Policy', policy);
    response.writeHead(body ? 200 : 204, { 'Content-Type': TYPES[extname(path)] ?? 'text/plain' }).end(body);
  });
  beforeAll(() => new Promise((listening) => void server.listen(0, '127.0.0.1', listening)));
  afterAll(() => void server.close());
  return (path) => `http://127.0.0.1:${server.address().port}${path}`;
}

/**
 * Serves as `useServer` does, and gives a function that opens a page in Chromium.
 * A test fails if its page reports an error, which a breach of the policy is.
 */
export function useBrowser(...served) {
  let browser;
  const errors = [];
  const urlOf = useServer(...served);
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: QUIET });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (path, options = {}) => {
    const page = await (await browser.newContext({ reducedMotion: 'reduce', ...options })).newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(urlOf(path));
    return page;
  };
}
