import { addressOf } from '../address';
import type { Entry } from '../puzzles';
import { showChallenge } from './challenge';

/** Levels are numbered from 1. */
export function showLevel(entry: Entry, number: number, signal: AbortSignal): void {
  const { id, par, title, lesson } = entry.campaign[number - 1]!;
  const next =
    number < entry.campaign.length
      ? { address: addressOf(entry, 'level', number + 1), text: 'Next' }
      : { address: addressOf(entry, 'levels'), text: 'Levels' };
  const address = addressOf(entry, 'level', number);
  showChallenge({ entry, address, id, par, heading: `${number}. ${title}`, lead: lesson, next, signal });
}
