import { plural } from '@puzzles/grid/internal';
import { DONE, REJECTED, STOPPED, type ExitStatus } from '../exit';
import { readPuzzle } from '../input';
import { KINDS, type Kind } from '../kinds';
import type { Terminal } from '../terminal';

export interface SolveFlags {
  readonly json?: boolean;
  readonly maxStates?: number;
}

export async function solve(
  terminal: Terminal,
  kind: Kind,
  file: string,
  flags: SolveFlags,
): Promise<ExitStatus> {
  const puzzle = await KINDS[kind].load();
  const result = puzzle.solve(await readPuzzle(puzzle, file, terminal), { maxStates: flags.maxStates });
  if (result.status === 'solved') {
    const answer = puzzle.formatMoves(result.moves);
    await (flags.json
      ? terminal.printJson({ ...result, fewest: result.moves.length, answer })
      : terminal.print(answer));
    return DONE;
  }
  if (flags.json) await terminal.printJson(result);
  const explored = plural(result.explored, 'position');
  if (result.status === 'stopped') {
    terminal.say(`Stopped after ${explored} with no answer yet. Raise --max-states or leave it out.`);
    return STOPPED;
  }
  terminal.say(`There is no answer: the search tried all that can be reached, ${explored}.`);
  return REJECTED;
}
