import type { Game } from '@puzzles/game';
import type { GenerateOptions } from '@puzzles/grid';
import { showBanner } from '../banner';
import { forwardTo, goTo } from '../navigation';
import { byId, showPanels } from '../page';
import { lastVisit, noteVisit, resumed } from '../progress';
import type { Entry } from '../puzzles';
import { showGame } from '../table';
import { offerCheck } from '../tools/check';
import { offerPaste } from '../tools/paste';
import { isStandard, offerPicker, showDifficulty } from '../tools/picker';

type Request = Omit<GenerateOptions, 'seed'>;

/** The proven par of each level made here, by ID, which spares a second search. */
const pars = new Map<string, number>();

export async function showFreePlay(
  entry: Entry,
  linked: Game | undefined,
  address: string,
  signal: AbortSignal,
): Promise<void> {
  const { puzzle } = entry;
  if (!linked) {
    showPanels();
    return forwardTo(
      lastVisit(entry) ?? (await makeLevel(entry, { moves: puzzle.difficulties.easy }, signal)),
    );
  }
  const game = resumed(entry, address, linked);
  const size = puzzle.sizeOf(game.start);
  const par = pars.get(puzzle.toId(game.start));
  noteVisit(address, entry);
  showPanels('picker', 'table', 'paste', 'check', 'share');
  showBanner({ heading: entry.name });
  showGame(game, { entry, address, par, signal });
  offerPaste(entry);
  offerCheck(entry, game.start, signal);

  const choices = takeTurns(signal);
  const untilChoice = choices();
  offerPicker(puzzle, size, (request) => {
    const turn = choices();
    makeLevel(entry, request, turn).then(goTo, (error: unknown) => {
      if (!turn.aborted) throw error;
    });
  });
  if (par !== undefined || !isStandard(puzzle, size)) return showDifficulty(puzzle, par);
  const best = await puzzle.solveAsync(game.start, { signal: untilChoice }).catch((error: unknown) => {
    if (!untilChoice.aborted) throw error;
  });
  if (best?.status === 'solved') showDifficulty(puzzle, best.moves.length);
}

/** Gives signals, each of which aborts the one before it. */
function takeTurns(end: AbortSignal): () => AbortSignal {
  let turn = new AbortController();
  end.addEventListener('abort', () => turn.abort());
  return () => {
    turn.abort();
    return (turn = new AbortController()).signal;
  };
}

/** Resolves to the level's ID. */
async function makeLevel({ puzzle, name }: Entry, request: Request, signal: AbortSignal): Promise<string> {
  showBanner({ heading: name, lead: 'Making a level…', tone: 'busy' });
  byId('table').inert = true;
  signal.addEventListener('abort', () => (byId('table').inert = false));
  const { state, solution, atLeast } = await puzzle.generateAsync({
    ...request,
    seed: Math.random(),
    signal,
  });
  const id = puzzle.toId(state);
  if (atLeast === undefined) pars.set(id, solution.length);
  return id;
}
