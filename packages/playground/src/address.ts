// What follows the "#" of the page's address. People keep these links, so every form must go on opening.
//
//   tile-maze/levels    tile-maze/level/3    tile-maze/daily/2027-01-31    ID    ID/GAME
//
// `tile-maze/daily` and `tile-maze/free` lead on to today's puzzle and to the latest free game.
import { createGame, restoreGame, type Game } from '@puzzles/game';
import { ParseError } from '@puzzles/grid';
import { isDate } from './calendar';
import { ENTRIES, entryFor, type Entry } from './puzzles';

export type Place = { readonly entry: Entry } & (
  | { readonly mode: 'levels' }
  | { readonly mode: 'level'; readonly number: number }
  | { readonly mode: 'daily'; readonly date?: string | undefined }
  | { readonly mode: 'free'; readonly game?: Game }
);

/** An address that names nothing. `start` is the address of its puzzle, if that much can be read. */
export class BrokenLink extends Error {
  constructor(
    message: string,
    readonly start?: string,
  ) {
    super(message);
  }
}

export function addressOf({ puzzle }: Entry, mode: Place['mode'], detail?: number | string): string {
  return `${puzzle.kind}/${mode}${detail === undefined ? '' : `/${detail}`}`;
}

/** Holds the whole game: its start, its turns, those that redo brings back, and whether it had help. */
export function addressOfGame({ puzzle }: Entry, game: Game): string {
  const id = puzzle.toId(game.start);
  if (isUntouched(game)) return id;
  const base64 = btoa(JSON.stringify(game));
  return `${id}/${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function isUntouched(game: Game): boolean {
  return !game.canUndo && !game.canRedo && !game.assisted;
}

/** Throws `BrokenLink`. */
export function readAddress(address: string): Place {
  const [first = '', ...rest] = address.replace(/\/$/, '').split('/');
  const entry = ENTRIES.find(({ puzzle }) => puzzle.kind === first);
  return entry ? readPlace(entry, rest) : readGame(first, rest.join('/'));
}

function readPlace(entry: Entry, [mode = 'levels', ...details]: string[]): Place {
  const detail = details.join('/');
  if ((mode === 'levels' || mode === 'free') && !detail) return { entry, mode };
  if (mode === 'daily') {
    if (!detail || isDate(detail)) return { entry, mode, date: detail || undefined };
    throw new BrokenLink('Its date is cut or damaged. A whole one looks like 2027-01-31.');
  }
  if (mode === 'level') {
    const number = Number(detail);
    if (String(number) === detail && entry.campaign[number - 1]) return { entry, mode, number };
    throw new BrokenLink(`${entry.name} has the levels 1 to ${entry.campaign.length}.`);
  }
  throw new BrokenLink(`It names no page of ${entry.name}. It may be cut.`);
}

function readGame(id: string, packed: string): Place {
  const entry = entryFor(id);
  if (!entry) throw new BrokenLink('It names no puzzle. It may be cut.');
  let game: Game;
  try {
    game = createGame(entry.puzzle, id);
  } catch (error) {
    throw error instanceof ParseError ? new BrokenLink(`It is cut or damaged. ${error.message}`) : error;
  }
  if (!packed) return { entry, mode: 'free', game };
  try {
    const saved: unknown = JSON.parse(atob(packed.replaceAll('-', '+').replaceAll('_', '/')));
    return { entry, mode: 'free', game: restoreGame(entry.puzzle, saved) };
  } catch {
    throw new BrokenLink('Its puzzle is whole, but its moves are cut or damaged.', id);
  }
}
