import '@puzzles/elements';
import type { PuzzleElement } from '@puzzles/elements';
import type { Difficulties } from '@puzzles/grid';
import { contestOptions, ParseError, replay, verify } from '@puzzles/verify';
import { byId, note, onSubmit } from './page';
import { ENTRIES, entryFor, type Entry } from './puzzles';
import { Stepper } from './stepper';

const kinds = byId<HTMLSelectElement>('kind');
const difficulties = byId<HTMLSelectElement>('difficulty');
const stepper = new Stepper((state) => {
  // Its counter would count from the step shown, not from the start.
  Object.assign(game!.board, { state, hideControls: true });
  updateLink();
});
let game: { entry: Entry; start: object; board: PuzzleElement<object, string> } | undefined;
let generating = new AbortController();

function begin(entry: Entry, start: object): void {
  generating.abort();
  const board = document.createElement(entry.puzzle.kind) as unknown as PuzzleElement<object, string>;
  board.state = start;
  board.addEventListener('puzzle-change', () => {
    closeStepper();
    updateLink();
  });
  game = { entry, start, board };
  byId('board').replaceChildren(board);
  kinds.selectedIndex = ENTRIES.indexOf(entry);
  byId('answer-text').placeholder = `Moves such as ${entry.sampleAnswer}`;
  history.replaceState(null, '', `#${entry.puzzle.toId(start)}`);
  closeStepper();
  note('check');
  note('paste');
  updateLink();
}

async function newLevel(): Promise<void> {
  generating.abort();
  const { signal } = (generating = new AbortController());
  const entry = ENTRIES[kinds.selectedIndex]!;
  const moves = entry.puzzle.difficulties[difficulties.value as keyof Difficulties];
  try {
    begin(entry, (await entry.puzzle.generateAsync({ seed: Math.random(), moves, signal })).state);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Returns whether the text was a puzzle. */
function load(text: string, errorPrefix = ''): boolean {
  try {
    const entry = entryFor(text) ?? ENTRIES[kinds.selectedIndex]!;
    begin(entry, entry.puzzle.parse(text));
    return true;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    note('paste', errorPrefix + error.message, 'bad');
    return false;
  }
}

async function followLink(): Promise<void> {
  const id = location.hash.slice(1);
  if (id && load(id)) return;
  if (!game) await newLevel();
  // A new level clears the notes, so the reason comes after it.
  if (id) load(id, 'The link cannot be opened. ');
}

function closeStepper(): void {
  stepper.close();
  game!.board.hideControls = false;
}

async function checkAnswer(): Promise<void> {
  if (!game) return;
  const { puzzle } = game.entry;
  const answer = byId('answer-text').value;
  const verdict = verify(puzzle, game.start, answer, { ...contestOptions[puzzle.kind], require: 'solved' });
  if (verdict.accepted) note('check', `It solves the puzzle. Moves: ${verdict.moves}.`, 'good');
  else note('check', verdict.message, 'bad');
  const played = replay(puzzle, game.start, answer);
  if (played.error && !played.error.move) closeStepper();
  else stepper.open(played, puzzle.parseMoves(answer));

  if (!verdict.accepted) return;
  const shown = byId('check-note').firstChild as Text;
  const best = await puzzle.solveAsync(game.start);
  // If another note has taken its place by now, this goes unseen.
  if (best.status === 'solved') shown.appendData(` The fewest possible: ${best.moves.length}.`);
}

function updateLink(): void {
  byId('link').value = new URL(`#${game!.entry.puzzle.toId(game!.board.state!)}`, location.href).href;
  note('share');
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId('link').value);
    note('share', 'Copied.', 'good');
  } catch {
    byId('link').select();
    note('share', 'The browser would not copy it. It is selected for you to copy.', 'bad');
  }
}

kinds.append(...ENTRIES.map(({ name }) => new Option(name)));
difficulties.append(...Object.keys(ENTRIES[0]!.puzzle.difficulties).map((name) => new Option(name)));
byId('level').addEventListener('change', () => void newLevel());
byId('done').addEventListener('click', closeStepper);
onSubmit('level', newLevel);
onSubmit('paste', () => load(byId('puzzle-text').value));
onSubmit('check', checkAnswer);
onSubmit('share', copyLink);
addEventListener('hashchange', () => void followLink());
void followLink();
