import { addressOf, type Place } from './address';
import { byId, makeLink } from './page';
import { ENTRIES, type Entry } from './puzzles';

const MODES = { levels: 'Levels', daily: 'Daily', free: 'Free play' } as const;

/** Goes to an address, so that Back returns here. */
export function goTo(address: string): void {
  if (location.hash === `#${address}`) dispatchEvent(new Event('hashchange'));
  else location.hash = address;
}

/** Goes to an address in place of this one, which Back then skips. */
export function forwardTo(address: string): void {
  location.replace(`#${address}`);
}

export function showNavigation(entry: Entry, mode?: Place['mode']): void {
  const section = mode === 'level' ? 'levels' : mode;
  const tab = (address: string, text: string, isCurrent: boolean): HTMLElement =>
    Object.assign(makeLink(address, text, 'tab'), { ariaCurrent: String(isCurrent) });
  byId('puzzles').replaceChildren(
    ...ENTRIES.map((other) => tab(addressOf(other, section ?? 'levels'), other.shortName, other === entry)),
  );
  byId('modes').replaceChildren(
    ...Object.entries(MODES).map(([name, text]) =>
      tab(addressOf(entry, name as keyof typeof MODES), text, name === section),
    ),
  );
}
