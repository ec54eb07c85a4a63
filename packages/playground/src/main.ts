import '@puzzles/elements';
import { addressOf, BrokenLink, readAddress, type Place } from './address';
import { showBanner } from './banner';
import { keepTableInView } from './fit';
import { forwardTo, showNavigation } from './navigation';
import { byId, makeLink, showPanels } from './page';
import { lastVisit, noteVisit } from './progress';
import { ENTRIES, entryFor, type Entry } from './puzzles';
import { showDaily } from './screens/daily';
import { showFreePlay } from './screens/free-play';
import { showLevel } from './screens/level';
import { showLevelMap } from './screens/level-map';
import { offerPaste } from './tools/paste';

/** Aborted on leaving an address, which ends its searches and its listeners. */
let visit = new AbortController();

async function followAddress(): Promise<void> {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const address = location.hash.slice(1);
  if (!address) return forwardTo(lastVisit() ?? addressOf(ENTRIES[0]!, 'level', 1));
  try {
    const place = readAddress(address);
    noteVisit(address);
    showNavigation(place.entry, place.mode);
    await show(place, address, signal);
  } catch (error) {
    if (error instanceof BrokenLink) showBrokenLink(entryFor(address) ?? ENTRIES[0]!, error);
    else if (!signal.aborted) throw error;
  }
}

async function show(place: Place, address: string, signal: AbortSignal): Promise<void> {
  switch (place.mode) {
    case 'levels':
      return showLevelMap(place.entry);
    case 'level':
      return showLevel(place.entry, place.number, signal);
    case 'daily':
      return showDaily(place.entry, place.date, signal);
    case 'free':
      return showFreePlay(place.entry, place.game, address, signal);
  }
}

function showBrokenLink(entry: Entry, { message, start }: BrokenLink): void {
  showNavigation(entry);
  showPanels('paste');
  offerPaste(entry);
  const offers = start ? [makeLink(start, 'Play its start', 'button primary')] : [];
  showBanner({ heading: 'The link cannot be opened', lead: message, tone: 'bad', offers });
}

addEventListener('hashchange', () => {
  void followAddress();
  scrollTo(0, 0);
  // The link that was followed is gone, and would take a keyboard's place in the page with it.
  if (!document.activeElement?.closest('#picker')) byId('heading').focus({ preventScroll: true });
});
keepTableInView();
void followAddress();
