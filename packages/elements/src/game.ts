import type { Cell } from '@puzzles/grid';
import type { RefusedDetail } from './events';
import type { Rules } from './view';

interface Played<State, Move> {
  readonly move: Move;
  readonly from: Cell;
  readonly to: Cell;
  readonly state: State;
}

/** The moves of one piece that one tap, key or call makes. Undo takes them back together. */
export type Turn<State, Move> = readonly Played<State, Move>[];

/** A start and the turns taken from it. */
export class Game<State, Move extends string> {
  private readonly done: Turn<State, Move>[] = [];
  private readonly undone: Turn<State, Move>[] = [];

  constructor(
    private readonly puzzle: Rules<State, Move>,
    readonly start: State,
  ) {}

  get state(): State {
    return this.done.at(-1)?.at(-1)?.state ?? this.start;
  }

  get moves(): number {
    return this.done.reduce((sum, turn) => sum + turn.length, 0);
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  get isSolved(): boolean {
    return this.puzzle.isSolved(this.state);
  }

  /** What would come of some moves: a turn, or the first refusal. */
  rehearse(moves: readonly Move[]): Turn<State, Move> | RefusedDetail {
    const turn: Played<State, Move>[] = [];
    for (const move of moves) {
      const result = this.puzzle.play(turn.at(-1)?.state ?? this.state, move);
      if (!result.ok) return { move, code: result.code, message: result.message };
      turn.push({ move, from: result.from, to: result.to, state: result.state });
    }
    return turn;
  }

  take(turn: Turn<State, Move>): void {
    this.done.push(turn);
    this.undone.length = 0;
  }

  undo(): Turn<State, Move> | undefined {
    return shift(this.done, this.undone);
  }

  redo(): Turn<State, Move> | undefined {
    return shift(this.undone, this.done);
  }

  reset(): void {
    this.done.length = this.undone.length = 0;
  }
}

function shift<Item>(from: Item[], to: Item[]): Item | undefined {
  const item = from.pop();
  if (item) to.push(item);
  return item;
}
