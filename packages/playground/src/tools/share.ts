import type { Game } from '@puzzles/game';
import { addressOfGame } from '../address';
import { byId, note, onSubmit } from '../page';
import type { Entry } from '../puzzles';

export function offerShare(entry: Entry, game: Game): void {
  byId('link').value = new URL(`#${addressOfGame(entry, game)}`, location.href).href;
  note('share');
  onSubmit('share', copyLink);
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId('link').value);
    note('share', 'Copied.', 'good');
  } catch {
    byId('link').select();
    note('share', 'The browser would not copy it. It is selected for you to copy.', 'bad');
  }
}
