import type { Cell } from '@puzzles/grid';
import { EventQueue } from './events';
import { Game, type Turn } from './game';
import { Job } from './job';
import type { Journey } from './motion';
import { Playback } from './playback';
import type { Say, Texts } from './texts';
import type { View } from './view';

/** What a session needs of its element. */
export interface SessionHost extends EventTarget {
  readonly texts: Texts | undefined;
  requestUpdate(): void;
}

/** What the live region says. It is worded when it is drawn, so that it follows a change of texts. */
export interface Message {
  /** The class of its text. A move is announced but not shown. */
  readonly tone: 'unseen' | 'plain' | 'refusal' | 'success';
  readonly text: (say: Say) => string;
}

const PLAYBACK_INTERVAL_IN_MOVES = 2.5;

/** One puzzle being played: its game, its searches, and what there is to tell the player and the page. */
export class Session<State, Move extends string> {
  readonly game: Game<State, Move>;
  readonly playback: Playback<Move>;
  readonly events: EventQueue;
  par: number | 'unsolvable' | undefined;
  message: Message | undefined;
  hinted: readonly Cell[] = [];
  /** The last change, until it has been animated. */
  journey: Journey | undefined;

  private readonly parSearch = new Job();
  private readonly helpSearch = new Job();
  private assisted = false;

  constructor(
    private readonly view: View<State, Move>,
    private readonly host: SessionHost,
    start: State,
  ) {
    this.events = new EventQueue(host);
    this.game = new Game(view.puzzle, start);
    this.playback = new Playback(view.moveMs * PLAYBACK_INTERVAL_IN_MOVES, (move) =>
      this.makeMoves([move], true),
    );
  }

  async findPar(): Promise<void> {
    if (this.par !== undefined || this.parSearch.isRunning) return;
    const result = await this.parSearch.run((options) =>
      this.view.puzzle.solveAsync(this.game.start, options),
    );
    if (!result) return;
    this.par = result.status === 'solved' ? result.moves.length : 'unsolvable';
    this.host.requestUpdate();
  }

  /** Ends every search and timer. */
  stop(): void {
    this.parSearch.cancel();
    this.pause();
  }

  /** Makes all the moves, or none if one is illegal. */
  makeMoves(moves: Move[], isPlayback = false): boolean {
    const { game, host, view, events } = this;
    const before = game.state;
    const turn = game.rehearse(moves);
    if ('code' in turn) {
      this.tell('refusal', () => host.texts?.refusals?.[turn.code] ?? turn.message);
      events.add('puzzle-refused', turn);
      events.flush();
      return false;
    }
    if (turn.length === 0) return true;

    const movesBefore = game.moves;
    game.take(turn);
    this.changed(this.journeyOf(turn), isPlayback);
    const { state, isSolved } = game;
    const solved = {
      state,
      moves: game.moves,
      par: typeof this.par === 'number' ? this.par : undefined,
      assisted: this.assisted,
    };
    if (isSolved)
      this.tell('success', (say) =>
        say(solved.moves === solved.par && !solved.assisted ? 'solvedInPar' : 'solved'),
      );
    else this.tell('unseen', (say) => view.describeMoves(before, moves, turn[0]!.from, turn.at(-1)!.to, say));

    turn.forEach(({ move, state }, i) =>
      events.add('puzzle-move', { move, state, moves: movesBefore + i + 1 }),
    );
    events.add('puzzle-change', { state, moves: game.moves });
    if (isSolved) events.add('puzzle-solved', solved);
    events.flush();
    return true;
  }

  undo(): boolean {
    const turn = this.game.undo();
    if (turn) this.jumped('undone', this.journeyOf(turn, true));
    return turn !== undefined;
  }

  redo(): boolean {
    const turn = this.game.redo();
    if (turn) this.jumped('redone', this.journeyOf(turn));
    return turn !== undefined;
  }

  reset(): void {
    this.game.reset();
    this.jumped('wasReset');
  }

  async hint(): Promise<Move[] | undefined> {
    const { state } = this.game;
    const result = await this.askSolver((options) => this.view.puzzle.hintAsync(state, options));
    if (result?.status !== 'solved') return undefined;
    const { moves, remaining } = result;
    const turn = this.game.rehearse(moves) as Turn<State, Move>;
    const [from, to] = (this.hinted = [turn[0]!.from, turn.at(-1)!.to] as const);
    this.tell('plain', (say) =>
      say('hinted', { action: this.view.describeMoves(state, moves, from, to, say), remaining }),
    );
    return moves;
  }

  async showSolution(): Promise<void> {
    if (!this.playback.hasMoves && !(await this.loadSolution())) return;
    this.playback.resume();
    this.host.requestUpdate();
  }

  async step(): Promise<void> {
    if (!this.playback.hasMoves && !(await this.loadSolution())) return;
    this.pause();
    this.playback.step();
  }

  /** Also gives up a search for help, which would otherwise start the playback after all. */
  pause(): void {
    if (this.helpSearch.isRunning) this.message = undefined;
    this.helpSearch.cancel();
    this.playback.pause();
    this.host.requestUpdate();
  }

  tell(tone: Message['tone'], text: Message['text']): void {
    this.message = { tone, text };
    this.host.requestUpdate();
  }

  private async loadSolution(): Promise<boolean> {
    const result = await this.askSolver((options) => this.view.puzzle.solveAsync(this.game.state, options));
    if (result?.status !== 'solved') return false;
    this.playback.load(result.moves);
    this.tell('unseen', (say) => say('solution'));
    return true;
  }

  private async askSolver<Result extends { status: string }>(
    search: (options: { signal: AbortSignal }) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.game.isSolved) return undefined;
    this.pause();
    this.tell('plain', (say) => say('thinking'));
    const result = await this.helpSearch.run(search);
    if (result?.status === 'solved') this.assisted = true;
    else if (result) this.tell('plain', (say) => say('unsolvable'));
    return result;
  }

  private jumped(text: 'undone' | 'redone' | 'wasReset', journey?: Journey): void {
    const { moves, isSolved } = this.game;
    this.changed(journey, false);
    this.tell(isSolved ? 'success' : 'unseen', (say) => say(isSolved ? 'solved' : text, { moves }));
    this.events.add('puzzle-change', { state: this.game.state, moves });
    this.events.flush();
  }

  /** Help that was for the position before is now wrong, unless the change is the solution's own next move. */
  private changed(journey: Journey | undefined, isPlayback: boolean): void {
    this.journey = journey;
    this.hinted = [];
    this.helpSearch.cancel();
    if (!isPlayback) this.playback.load([]);
  }

  private journeyOf(turn: Turn<State, Move>, isBackwards = false): Journey {
    const cells = [turn[0]!.from, ...turn.map(({ to }) => to)];
    if (isBackwards) cells.reverse();
    const boxes = cells.map((cell) => this.view.cellBox(this.game.state, cell));
    return { piece: this.view.movedPiece(turn[0]!.move, cells.at(-1)!), boxes };
  }
}
