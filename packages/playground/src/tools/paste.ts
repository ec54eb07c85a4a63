import { ParseError } from '@puzzles/grid';
import { BrokenLink, readAddress } from '../address';
import { goTo } from '../navigation';
import { byId, note, onSubmit } from '../page';
import { ENTRIES, entryFor, type Entry } from '../puzzles';

/** A link, perhaps in angle brackets or quotes, or the end of one. A board has "#" too, but no letter after it. */
const LINK = /^[<"']?[^\s#]*#([a-z]+-[^\s>"']+)[>"']?$/;

/** `current` explains a text that looks like no puzzle at all. */
export function offerPaste(current: Entry): void {
  note('paste');
  onSubmit('paste', () => {
    try {
      goTo(addressFor(byId('puzzle-text').value, current));
    } catch (error) {
      if (!(error instanceof ParseError || error instanceof BrokenLink)) throw error;
      note('paste', error.message, 'bad');
    }
  });
}

function addressFor(text: string, current: Entry): string {
  const address = LINK.exec(text.trim())?.[1];
  if (address) {
    readAddress(address);
    return address;
  }
  // A title may make one puzzle look like the other, so each gets a try. The likeliest explains a failure.
  const errors = [];
  for (const { puzzle } of new Set([entryFor(text) ?? current, ...ENTRIES])) {
    try {
      return puzzle.toId(puzzle.parse(text));
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}
