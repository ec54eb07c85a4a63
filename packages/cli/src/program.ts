import { Argument, Command, Option } from 'commander';
import { version } from '../package.json';
import type { GenerateFlags } from './commands/generate';
import type { GradeFlags } from './commands/grade';
import type { RulesFlags } from './commands/rules';
import type { ShowFlags } from './commands/show';
import type { SolveFlags } from './commands/solve';
import type { VerifyFlags } from './commands/verify';
import { DONE, type ExitStatus } from './exit';
import {
  extractOption,
  maxStatesOption,
  repeated,
  requireOption,
  scoreOption,
  sizeOption,
  wholeNumber,
} from './flags';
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
    'puzzles generate tile-maze --count 5 | puzzles solve tile-maze --all',
  ],
  verify: [
    'puzzles verify tile-maze maze.txt answer.txt',
    'puzzles verify toddler-toy toy.txt a.txt b.txt --require shortest',
    'puzzles verify tile-maze maze.txt reply.md --extract --score',
  ],
  show: [
    'puzzles show tile-maze maze.txt --answer answer.txt',
    'puzzles show toddler-toy toy.txt --svg > toy.svg',
  ],
  rules: ['puzzles rules toddler-toy', 'puzzles rules tile-maze --size 4x4 --require solved'],
  generate: [
    'puzzles generate tile-maze --seed 2027-01-01 --moves easy',
    'puzzles generate toddler-toy --seed 1 --moves 60-90 --count 100 --json',
    'puzzles generate tile-maze --seed test --count 100 --prompt --exclude train.jsonl',
  ],
  grade: [
    'puzzles grade answers.jsonl --require solved > verdicts.jsonl',
    'puzzles grade replies.jsonl --answer-field reply --extract --score --by model',
  ],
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
    .option('--all', 'solve each puzzle of a file: text, JSON lines or one ID a line')
    .option('--best', 'if the search stops, print the best answer found')
    .addOption(maxStatesOption())
    .action(async (kind: Kind, file: string, flags: SolveFlags) => {
      status = await (await import('./commands/solve')).solve(terminal, kind, file, flags);
    });

  puzzleCommand('verify', 'judge answers and explain their faults')
    .argument('<puzzle>', PUZZLE_FILE)
    .argument('[answer...]', "the answers' files")
    .addOption(requireOption())
    .addOption(extractOption())
    .addOption(scoreOption())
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

  puzzleCommand('rules', 'print the rules and the answer format')
    .addOption(sizeOption())
    .addOption(requireOption())
    .action(async (kind: Kind, flags: RulesFlags) => {
      status = await (await import('./commands/rules')).rules(terminal, kind, flags);
    });

  puzzleCommand('generate', 'make distinct puzzles of exact difficulty')
    .option('--seed <text>', 'the same seed gives the same puzzles (default: a random one)')
    .option(
      '--moves <moves>',
      'the fewest moves: N, A-B, lesson, easy, medium, hard or expert (default: medium at the standard size)',
    )
    .addOption(sizeOption())
    .option('--goal <teeth>', 'the toy\'s goal, such as "012 301 230 123", or random (default: sorted)')
    .option('--count <n>', 'how many puzzles', wholeNumber, 1)
    .addOption(new Option('--unsolvable', 'make mazes with no way out').conflicts('moves'))
    .option(
      '--exclude <file>',
      'leave out the puzzles of an earlier set and their like (repeatable)',
      repeated,
    )
    .option('--max-tries <n>', 'give up once --exclude has left out this many in a row', wholeNumber)
    .addOption(
      new Option('--prompt', 'print JSON with a prompt that is ready to send').implies({ json: true }),
    )
    .addOption(requireOption())
    .action(async (kind: Kind, flags: GenerateFlags) => {
      status = await (await import('./commands/generate')).generate(terminal, kind, flags);
    });

  command('grade', 'judge JSON records of { kind, puzzle, answer, id?, require? }')
    .argument('[file]', 'the records', STDIN)
    .addOption(requireOption())
    .addOption(extractOption())
    .addOption(scoreOption())
    .addOption(maxStatesOption())
    .option('--answer-field <name>', 'the field that holds the answer', 'answer')
    .option('--state', 'add the last legal position and its legal moves')
    .option('--by <field>', 'break the summary down by this field (repeatable)', repeated)
    .option('--summary <file>', 'write the summary as JSON')
    .option('--json', 'changes nothing: the verdicts are always JSON')
    .action(async (file: string, flags: GradeFlags) => {
      status = await (await import('./commands/grade')).grade(terminal, file, flags);
    });

  await program.parseAsync(args, { from: 'user' }).finally(() => terminal.endProgress());
  return status;
}

function examples(lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
