import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** @returns {string | undefined} The browser that CHROMIUM names, or else the first one on the PATH. */
export function findChromium() {
  if (process.env.CHROMIUM !== undefined)
    return existsSync(process.env.CHROMIUM) ? process.env.CHROMIUM : undefined;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
}

/** Runs once around the tests, so that skipping the browser tests is said plainly, and is a failure in CI. */
export function setup() {
  if (findChromium()) return undefined;
  const advice = 'Install Chromium, or set CHROMIUM to the path of one.';
  if (process.env.REQUIRE_CHROMIUM) throw new Error(`The browser tests must run here. ${advice}`);
  return () => console.warn(`The browser tests were SKIPPED: no Chromium was found. ${advice}`);
}
