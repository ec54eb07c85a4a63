import { addressOf } from '../address';
import { showBanner } from '../banner';
import { dateInWords, today } from '../calendar';
import { dailyOptions } from '../daily';
import { forwardTo } from '../navigation';
import { showPanels } from '../page';
import type { Entry } from '../puzzles';
import { showChallenge } from './challenge';

export async function showDaily(entry: Entry, date: string | undefined, signal: AbortSignal): Promise<void> {
  // With the date in the address, a reload after midnight keeps the game.
  if (!date) return forwardTo(addressOf(entry, 'daily', today()));
  const heading = `Daily puzzle, ${dateInWords(date)}`;
  showPanels();
  showBanner({ heading, lead: 'Making the level…', tone: 'busy' });
  const { state, solution } = await entry.puzzle.generateAsync({ ...dailyOptions(entry, date), signal });
  const isToday = date === today();
  showChallenge({
    entry,
    address: addressOf(entry, 'daily', date),
    id: entry.puzzle.toId(state),
    par: solution.length,
    heading,
    lead: isToday
      ? 'The same for everyone. Mondays are easiest and Sundays hardest.'
      : 'This is the puzzle of another day. Daily leads to the one of today.',
    next: isToday
      ? { address: addressOf(entry, 'levels'), text: 'Levels' }
      : { address: addressOf(entry, 'daily'), text: 'Today' },
    signal,
  });
}
