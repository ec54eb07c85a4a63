import type { Game } from '@puzzles/game';
import type { Action } from '@puzzles/grid';
import { phrase } from '../texts/english';
import type { Wording } from '../texts/wording';
import type { View } from '../view';
import { Job } from './job';
import { Playback } from './playback';
import { actionOf, trace } from './trace';

/** Hints and solutions for the position on screen. */
export class Help<State, Move extends string> {
  readonly playback: Playback<State, Move>;
  /** The action that the last hint shows. */
  hinted: Action<Move> | undefined;
  /** What the last search has to say. It stays until the position changes. */
  message: Wording | undefined;

  private readonly job = new Job();
  private askedFor: State | undefined;
  private wantsSolution = false;

  constructor(
    private readonly view: View<State, Move>,
    private readonly game: Game<State, Move>,
    private readonly redraw: () => void,
  ) {
    this.playback = new Playback(game, view.moveMs);
  }

  /** Whether pieces move by themselves, or are about to. */
  get isPlaying(): boolean {
    return this.playback.isRunning || (this.job.isRunning && this.wantsSolution);
  }

  async hint(): Promise<Move[] | undefined> {
    const { view, game } = this;
    const result = await this.ask(false, (options) => game.hint(options));
    if (!result || result.status === 'unsolvable' || !result.moves) return undefined;
    this.hinted = actionOf(trace(view.puzzle, game.state, result.moves));
    const action = view.describeAction(game.state, this.hinted);
    this.message =
      result.status === 'solved'
        ? phrase('hinted', { action, remaining: result.remaining })
        : phrase('hintedUnproven', { action, remaining: result.best!.length });
    this.redraw();
    return result.moves;
  }

  async showSolution(): Promise<void> {
    if (!this.playback.hasMoves && !(await this.loadSolution())) return;
    this.pause();
    this.playback.resume();
  }

  async step(): Promise<void> {
    if (!this.playback.hasMoves && !(await this.loadSolution())) return;
    this.pause();
    this.playback.step();
  }

  /** Also gives up a search, which might otherwise start the playback after all. */
  pause(): void {
    if (this.job.isRunning) this.message = undefined;
    this.job.cancel();
    this.playback.pause();
    this.redraw();
  }

  /** Drops whatever was for another position. */
  catchUp(): void {
    if (!this.playback.hasMoves) this.playback.pause();
    if (this.askedFor === this.game.state) return;
    this.job.cancel();
    this.askedFor = this.hinted = this.message = undefined;
  }

  private async loadSolution(): Promise<boolean> {
    const { view, game } = this;
    const { state } = game;
    const result = await this.ask(true, (options) => view.puzzle.solveAsync(state, options));
    const moves = result?.status === 'solved' ? result.moves : result?.status === 'stopped' && result.best;
    if (!moves) return false;
    game.markAssisted();
    if (state !== game.state) return false;
    this.playback.load(view.puzzle.groupMoves(state, moves));
    return true;
  }

  /** The result, or `undefined` if the search was cancelled or there was nothing to ask. */
  private async ask<Result extends { readonly status: string; readonly best?: Move[] }>(
    wantsSolution: boolean,
    search: (options: { signal: AbortSignal }) => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.game.isSolved) return undefined;
    this.pause();
    this.askedFor = this.game.state;
    this.wantsSolution = wantsSolution;
    this.hinted = undefined;
    this.message = phrase('thinking');
    const result = await this.job.run(search);
    if (!result) return undefined;
    if (result.status === 'unsolvable') this.message = phrase('unsolvable');
    else this.message = result.status === 'solved' || result.best ? undefined : phrase('noHint');
    this.redraw();
    return result;
  }
}
