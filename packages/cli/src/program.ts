import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../package.json';
import type { GenerateFlags } from './commands/generate';
import type { ShowFlags } from './commands/show';
import type { SolveFlags } from './commands/solve';
import type { VerifyFlags } from './commands/verify';
import { DONE, type ExitStatus } from './exit';
import { STDIN } from './input';
import { KIND_NAMES, type Kind } from './kinds';
import type { Terminal } from './terminal';

const OVERVIEW = `
KIND is ${KIND_NAMES.join(' or ')}. An omitted file, or -, is standard input.
An ID may stand in place of a puzzle file.

Exit status: 0 done, 1 rejected or unsolvable, 2 bad input or usage,
3 stopped at a limit.`;

const EXAMPLES = {
  solve: [
    'puzzles solve tile-maze maze.txt',
    'echo "300 011 122 233  000 111 222 333" | puzzles solve toddler-toy',
  ],
  verify: [
    'puzzles verify tile-maze maze.txt answer.txt',
    'puzzles verify toddler-toy toy.txt a.txt b.txt --require shortest',
  ],
  show: [
    'puzzles show tile-maze maze.txt --answer answer.txt',
    'puzzles show toddler-toy toy.txt --svg > toy.svg',
  ],
  rules: ['puzzles rules toddler-toy'],
  generate: [
    'puzzles generate tile-maze --seed 2027-01-01 --moves easy',
    'puzzles generate toddler-toy --seed 1 --moves 60-90 --count 100 --json',
  ],
  grade: ['puzzles grade answers.jsonl --require solved > verdicts.jsonl'],
};

const PUZZLE_FILE = "the puzzle's file or ID";

/** Reads the arguments and runs one command. Each command's code is loaded only when it runs. */
export async function runProgram(args: string[], terminal: Terminal): Promise<ExitStatus> {
  let status: ExitStatus = DONE;
  const program = new Command('puzzles')
    .description('Solve, verify, show, generate and grade Toddler Toy and Tile Maze puzzles.')
    .version(version)
    .addHelpText('after', `${OVERVIEW}\n${examples(Object.values(EXAMPLES).map((lines) => lines[0]!))}`)
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({
      writeOut: (text) => terminal.host.stdout.write(text),
      writeErr: (text) => terminal.say(text.trimEnd()),
    })
    .exitOverride();
  const command = (name: keyof typeof EXAMPLES, description: string): Command =>
    program.command(name).description(description).addHelpText('after', examples(EXAMPLES[name]));
  const puzzleCommand = (name: keyof typeof EXAMPLES, description: string): Command =>
    command(name, description)
      .addArgument(new Argument('<kind>', 'which puzzle').choices(KIND_NAMES))
      .option('--json', 'print JSON, one value a line');

  puzzleCommand('solve', 'print a shortest answer')
    .argument('[file]', PUZZLE_FILE, STDIN)
    .addOption(maxStatesOption())
    .action(async (kind: Kind, file: string, flags: SolveFlags) => {
      status = await (await import('./commands/solve')).solve(terminal, kind, file, flags);
    });

  puzzleCommand('verify', 'judge answers and explain their faults')
    .argument('<puzzle>', PUZZLE_FILE)
    .argument('[answer...]', "the answers' files")
    .addOption(requireOption())
    .addOption(maxStatesOption())
    .action(async (kind: Kind, puzzle: string, answers: string[], flags: VerifyFlags) => {
      status = await (await import('./commands/verify')).verify(terminal, kind, puzzle, answers, flags);
    });

  puzzleCommand('show', 'draw the board, or an answer step by step')
    .argument('[file]', PUZZLE_FILE, STDIN)
    .option('--answer <file>', 'play this answer')
    .addOption(new Option('--svg', 'print the last position as an SVG picture').conflicts('json'))
    .action(async (kind: Kind, file: string, flags: ShowFlags) => {
      status = await (await import('./commands/show')).show(terminal, kind, file, flags);
    });

  puzzleCommand('rules', 'print the rules and the answer format').action(
    async (kind: Kind, flags: { json?: boolean }) => {
      status = await (await import('./commands/rules')).rules(terminal, kind, flags);
    },
  );

  puzzleCommand('generate', 'make distinct puzzles of exact difficulty')
    .option('--seed <text>', 'the same seed gives the same puzzles (default: a random one)')
    .option('--moves <moves>', 'the fewest moves: N, A-B, lesson, easy, medium (the default), hard or expert')
    .option('--goal <teeth>', 'the toy\'s goal, such as "012 301 230 123", or random (default: sorted)')
    .option('--count <n>', 'how many puzzles', wholeNumber, 1)
    .action(async (kind: Kind, flags: GenerateFlags) => {
      status = await (await import('./commands/generate')).generate(terminal, kind, flags);
    });

  command('grade', 'judge JSON lines of { kind, puzzle, answer, id? }')
    .argument('[file]', 'the records', STDIN)
    .addOption(requireOption())
    .addOption(maxStatesOption())
    .option('--json', 'changes nothing: the verdicts are always JSON')
    .action(async (file: string, flags: VerifyFlags) => {
      status = await (await import('./commands/grade')).grade(terminal, file, flags);
    });

  await program.parseAsync(args, { from: 'user' }).finally(() => terminal.endProgress());
  return status;
}

function examples(lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

function requireOption(): Option {
  const description = 'how good an answer must be; by default solved for the toy and canonical for the maze';
  return new Option('--require <level>', description).choices(['solved', 'shortest', 'canonical']);
}

function maxStatesOption(): Option {
  return new Option('--max-states <n>', 'stop a search after this many positions').argParser(wholeNumber);
}

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number of up to 15 digits.');
}
