import { plural } from '@puzzles/grid/internal';
import { replay, type Verdict } from '@puzzles/verify';
import { paint, paintPicture } from '../colour';
import { BAD_INPUT, DONE, InputError, REJECTED, STOPPED, type ExitStatus } from '../exit';
import { checkOneStdin, nameOf, readAnswer, readPuzzle, STDIN } from '../input';
import { createJudge, type JudgeOptions } from '../judge';
import { KINDS, type Kind } from '../kinds';
import type { Terminal } from '../terminal';

export interface VerifyFlags extends JudgeOptions {
  readonly json?: boolean;
}

const WORST_FIRST: readonly ExitStatus[] = [BAD_INPUT, STOPPED, REJECTED];

export async function verify(
  terminal: Terminal,
  kind: Kind,
  puzzleFile: string,
  answerFiles: string[],
  flags: VerifyFlags,
): Promise<ExitStatus> {
  const files = answerFiles.length > 0 ? answerFiles : [STDIN];
  checkOneStdin([puzzleFile, ...files]);
  const puzzle = await KINDS[kind].load();
  const start = await readPuzzle(puzzle, puzzleFile, terminal);
  const judge = createJudge(puzzle, flags);

  const statuses = new Set<ExitStatus>();
  for (const file of files) {
    const answer = await readAnswer(file, terminal).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      terminal.say(`error: ${error.message}`);
      statuses.add(BAD_INPUT);
    });
    if (answer === undefined) continue;
    const verdict = judge(start, answer);
    if (!verdict.accepted) statuses.add(verdict.code === 'stopped' ? STOPPED : REJECTED);

    if (flags.json) await terminal.printJson(files.length > 1 ? { file, ...verdict } : verdict);
    else if (files.length > 1) await terminal.print(`${nameOf(file)}: ${describeVerdict(terminal, verdict)}`);
    else {
      await terminal.print(describeVerdict(terminal, verdict));
      if (verdict.accepted || !verdict.move) continue;
      const picture = puzzle.format(replay(puzzle, start, answer).states[verdict.moves]!, { picture: true });
      await terminal.print(`\nBefore move ${verdict.move}:\n${paintPicture(terminal, picture)}`);
    }
  }
  return WORST_FIRST.find((status) => statuses.has(status)) ?? DONE;
}

function describeVerdict(terminal: Terminal, verdict: Verdict): string {
  if (verdict.accepted) {
    const praise = verdict.fewest === undefined ? '' : ', the fewest possible';
    return `${paint(terminal, 'green', 'Accepted')}: ${plural(verdict.moves, 'move')}${praise}.`;
  }
  if (verdict.code === 'stopped') return `${paint(terminal, 'yellow', 'Not judged')}: ${verdict.message}`;
  return `${paint(terminal, 'red', 'Rejected')} (${verdict.code}): ${verdict.message}`;
}
