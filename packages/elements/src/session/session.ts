import type { Change, Game } from '@puzzles/game';
import type { Action, Cell } from '@puzzles/grid';
import { puzzleEvent } from '../events';
import { phrase } from '../texts/english';
import { joined, type Wording } from '../texts/wording';
import type { Intent, Refusal, Scene, View } from '../view';
import { Help } from './help';
import { ParSearch, type GivenPar, type Par } from './par';
import { Reporter } from './reporter';
import { actionOf, journeyOf, trace, type Journey, type Step } from './trace';

/** What a session needs of its element. */
export interface SessionHost<Move> {
  readonly target: EventTarget;
  givenPar(): GivenPar;
  sayRefusal(refusal: Refusal<Move>): string;
  /** Keeps the game, which has changed. */
  save(): void;
  redraw(): void;
}

const JUMPS = { undo: 'undone', redo: 'redone', reset: 'wasReset' } as const;

/** A game on screen. It turns intents into turns, and follows the game's changes, whoever makes them. */
export class Session<State, Move extends string> {
  readonly help: Help<State, Move>;
  readonly reporter: Reporter<State, Move>;
  /** The answer to the last intent or change. */
  reply: Pick<Intent<Move>, 'refusal' | 'remark' | 'spoken'> = {};
  /** The last change, until it has been animated. */
  journey: Journey | undefined;

  private readonly parSearch: ParSearch<State, Move>;
  private picked: Cell | undefined;
  private cursor: Cell | undefined;
  private listed: { readonly state: State; readonly actions: Action<Move>[] } | undefined;
  private unsubscribe: (() => void) | undefined;

  constructor(
    readonly view: View<State, Move>,
    readonly game: Game<State, Move>,
    private readonly host: SessionHost<Move>,
  ) {
    this.help = new Help(view, game, () => host.redraw());
    this.reporter = new Reporter(host.target);
    this.parSearch = new ParSearch(view.puzzle, game.start);
    this.wake();
  }

  get par(): Par {
    return this.parSearch.known(this.host.givenPar());
  }

  get scene(): Scene<State, Move> {
    const { state } = this.game;
    if (this.listed?.state !== state) this.listed = { state, actions: this.view.puzzle.actions(state) };
    return { ...this.listed, hinted: this.help.hinted, picked: this.picked, cursor: this.cursor };
  }

  /** Begins to follow the game, or goes on after `sleep`. */
  wake(): this {
    if (this.unsubscribe) return this;
    this.unsubscribe = this.game.subscribe((change) => this.follow(change));
    this.reporter.restartFrom(this.game.moves);
    this.help.catchUp();
    this.picked = undefined;
    this.reply = {};
    return this;
  }

  /** Ends every search and timer, and lets go of the game, which may outlive the element. */
  sleep(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    this.parSearch.cancel();
    this.help.pause();
  }

  async findPar(): Promise<void> {
    if (!(await this.parSearch.run(this.host.givenPar()))) return;
    if (this.game.isSolved) this.parSearch.solvedIn(this.game.moves.length);
    this.host.redraw();
  }

  /** Stops a solution that is playing. Returns whether there was one, in which case the input has no other effect. */
  interrupt(): boolean {
    const { isPlaying } = this.help;
    if (isPlaying) this.help.pause();
    return isPlaying;
  }

  perform(intent: Intent<Move>): void {
    if (this.interrupt()) return;
    if (intent.refusal) return this.refuse(intent.refusal);
    this.picked = intent.picked;
    this.cursor = intent.cursor;
    this.tell(intent);
    if (intent.moves) this.play(intent.moves, this.help.playback.isMidTurn);
  }

  /** Makes all the moves, or shows why not. */
  play(moves: readonly Move[], extend = false): boolean {
    const result = this.game.play(moves, { extend });
    if (!result.ok) this.refuse(this.view.explain(this.game.state, result.move, result.code));
    return result.ok;
  }

  /** The page hears of it even at the start. */
  reset(): void {
    const { state } = this.game;
    this.help.pause();
    this.help.playback.load([]);
    if (!this.game.reset()) this.follow({ type: 'reset', moves: [], before: state, state });
  }

  /** Clears the message line for what a search for help has to say. */
  askForHelp(): Help<State, Move> {
    this.tell({});
    return this.help;
  }

  private tell(reply: typeof this.reply): void {
    this.reply = reply;
    this.host.redraw();
  }

  private refuse(refusal: Refusal<Move>): void {
    const { move, code } = refusal;
    // A copy, so that a screen reader repeats a refusal that comes twice.
    this.tell({ refusal: { ...refusal } });
    this.host.target.dispatchEvent(
      puzzleEvent('puzzle-refused', { move, code, message: this.host.sayRefusal(refusal) }),
    );
  }

  private follow(change: Change<State, Move>): void {
    const { view, game } = this;
    const { type, moves, before, state } = change;
    this.host.save();
    if (type === 'assist') return this.host.redraw();
    this.help.catchUp();
    this.picked = undefined;

    const origin = type === 'undo' ? state : before;
    const steps = type === 'reset' ? [] : trace(view.puzzle, origin, moves);
    const isOnePiece = steps.length > 0 && view.puzzle.groupMoves(origin, moves).length === 1;
    this.journey = isOnePiece && state === game.state ? journeyOf(view, steps, type === 'undo') : undefined;

    const isSolved = view.puzzle.isSolved(state);
    if (game.isSolved) this.parSearch.solvedIn(game.moves.length);
    if (isSolved) this.tell({});
    else if (type !== 'play') this.tell({ spoken: phrase(JUMPS[type], { moves: game.moves.length }) });
    else this.tell({ spoken: isOnePiece ? this.describe(before, steps) : view.describeBoard(state) });

    const { par } = this;
    const solved = { par: par.status === 'proven' ? par.moves : undefined, assisted: game.assisted };
    this.reporter.report(change, steps, isSolved ? solved : undefined);
  }

  private describe(before: State, steps: Step<State, Move>[]): Wording {
    const action = actionOf(steps);
    const outcome = this.view.describeOutcome?.(steps.at(-1)!.state, action);
    return joined([this.view.describeAction(before, action), outcome], '. ');
  }
}
