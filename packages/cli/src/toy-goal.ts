import { quote } from '@puzzles/grid/internal';
import { parse, ParseError, type Arrangement } from '@puzzles/toddler-toy';
import { InputError } from './exit';

export function readToyGoal(text: string): Arrangement | 'random' {
  if (text === 'random') return text;
  try {
    // As its own start, the goal may be written in any way that a puzzle may.
    return parse(`${text}\n${text}`).goal;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const expected = '"random" or four teeth with three pegs of each colour, such as "012 301 230 123"';
    throw new InputError(`Found ${quote(text)} as --goal, expected ${expected}.`);
  }
}
