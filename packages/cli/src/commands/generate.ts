import { randomInt } from 'node:crypto';
import type { Difficulties, MoveRange } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import { DONE, InputError, type ExitStatus } from '../exit';
import { KINDS, type Kind } from '../kinds';
import type { Terminal } from '../terminal';

export interface GenerateFlags {
  readonly seed?: string;
  readonly moves?: string;
  readonly goal?: string;
  readonly count: number;
  readonly json?: boolean;
}

export async function generate(terminal: Terminal, kind: Kind, flags: GenerateFlags): Promise<ExitStatus> {
  const { count, seed = String(randomInt(1e12)) } = flags;
  const puzzle = await KINDS[kind].load();
  const moves = flags.moves === undefined ? undefined : readMoves(flags.moves, puzzle.difficulties);
  const levels = puzzle.generateMany({ seed, moves, count, ...(await goalOption(kind, flags.goal)) });
  if (flags.seed === undefined) terminal.say(`To get the same again, add --seed ${seed}`);

  let made = 0;
  for (const { state, solution } of levels) {
    const text = puzzle.format(state);
    if (flags.json) {
      const id = puzzle.toId(state);
      await terminal.printJson({
        id,
        kind,
        puzzle: text,
        fewest: solution.length,
        solution: puzzle.formatMoves(solution),
      });
    } else {
      await terminal.print(made === 0 ? text : `\n${text}`);
    }
    if (terminal.isClosed) break;
    if (++made < count) terminal.showProgress(`Generated ${made} of ${count}`);
  }
  return DONE;
}

function readMoves(text: string, difficulties: Difficulties): MoveRange {
  const [, min, max = min] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (min) return [Number(min), Number(max)];
  if (Object.hasOwn(difficulties, text)) return difficulties[text as keyof Difficulties];
  const names = Object.keys(difficulties).join(', ');
  throw new InputError(
    `Found ${quote(text)} as --moves, expected a count, a range such as 60-90, or one of ${names}.`,
  );
}

async function goalOption(kind: Kind, text: string | undefined): Promise<{ goal?: unknown }> {
  if (text === undefined) return {};
  const goal = await KINDS[kind].readGoal?.(text);
  if (!goal) throw new InputError(`A ${kind} has no --goal to choose.`);
  return { goal };
}
