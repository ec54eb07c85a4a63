import type { PuzzlePackage } from '@puzzles/grid';
import { plural } from '@puzzles/grid/internal';
import { ParseError, type Verdict } from '@puzzles/verify';
import { BAD_INPUT, DONE, STOPPED, type ExitStatus } from '../exit';
import { readPieces } from '../input';
import { createJudge, type Judge, type JudgeOptions } from '../judge';
import { KIND_NAMES, KINDS, type Kind } from '../kinds';
import { splitLines } from '../lines';
import { MAX_RECORD_LENGTH, readRecord, type GradingRecord } from '../record';
import type { Terminal } from '../terminal';

export async function grade(terminal: Terminal, file: string, flags: JudgeOptions): Promise<ExitStatus> {
  const judges = new Map<Kind, Judge>();
  for (const kind of KIND_NAMES) {
    const puzzle = await KINDS[kind].load();
    judges.set(kind, createJudge(puzzle, optionsFor(puzzle, flags)));
  }

  let graded = 0;
  const rejections = new Map<string, number>();
  for await (const lines of splitLines(readPieces(file, 'records', terminal), MAX_RECORD_LENGTH)) {
    const results = lines.map(({ number, text }) => {
      const record = readRecord(text);
      const verdict = judgeRecord(record, judges);
      if (!verdict.accepted) rejections.set(verdict.code, (rejections.get(verdict.code) ?? 0) + 1);
      terminal.showProgress(`Graded ${++graded}`);
      return { id: record.id, line: number, ...withAnswerPlace(verdict) };
    });
    if (results.length > 0) await terminal.printJson(...results);
    if (terminal.isClosed) break;
  }

  if (!terminal.isClosed) terminal.say(summary(graded, rejections));
  if (rejections.has('bad-record') || rejections.has('bad-puzzle')) return BAD_INPUT;
  return rejections.has('stopped') ? STOPPED : DONE;
}

/** One file may mix puzzles. For one with no canonical answer, the strictest that can be asked is a shortest one. */
function optionsFor({ contest }: PuzzlePackage, flags: JudgeOptions): JudgeOptions {
  const isTooStrict = flags.require === 'canonical' && contest.require !== 'canonical';
  return isTooStrict ? { ...flags, require: 'shortest' } : flags;
}

function judgeRecord(record: GradingRecord, judges: ReadonlyMap<Kind, Judge>): Verdict {
  if ('fault' in record) return { accepted: false, moves: 0, code: 'bad-record', message: record.fault };
  try {
    return judges.get(record.kind)!(record.puzzle, record.answer);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return { accepted: false, moves: 0, code: 'bad-puzzle', message: error.message };
  }
}

/** In the output `line` is the record's, so the place within the answer goes by other names. */
function withAnswerPlace(verdict: Verdict): object {
  if (verdict.accepted) return verdict;
  const { line: answerLine, column: answerColumn, ...rest } = verdict;
  return { ...rest, answerLine, answerColumn };
}

function summary(graded: number, rejections: ReadonlyMap<string, number>): string {
  const byCount = [...rejections].sort(([, a], [, b]) => b - a);
  const rejected = byCount.reduce((sum, [, count]) => sum + count, 0);
  return [
    `Graded ${plural(graded, 'record')}: ${graded - rejected} accepted, ${rejected} rejected.`,
    ...byCount.map(([code, count]) => `  ${code}: ${count}`),
  ].join('\n');
}
