import type { Puzzle } from '@puzzles/grid';
import { readAnswer, readStart } from './read';
import type { Rejection } from './verdict';

/** An answer as it was played. */
export interface Replay<State> {
  /** The start and the state after each legal move. */
  readonly states: State[];
  /** Why the answer could not be read or played to its end. */
  readonly error?: Rejection;
}

/** Plays an answer as far as it is legal. A bad puzzle throws `ParseError`; a bad answer never throws. */
export function replay<State, Move extends string>(
  puzzle: Puzzle<State, Move>,
  start: string | NoInfer<State>,
  answer: string | readonly NoInfer<Move>[],
): Replay<State> {
  const first = readStart(puzzle, start);
  const states = [first];
  const moves = readAnswer(puzzle, answer);
  const error = Array.isArray(moves) ? playAll(puzzle, first, moves, (state) => states.push(state)) : moves;
  return error ? { states, error } : { states };
}

/** Hands each state reached to `visit`, and returns the rejection of the first illegal move. */
export function playAll<State, Move extends string>(
  puzzle: Puzzle<State, Move>,
  state: State,
  moves: readonly Move[],
  visit: (state: State) => void,
): Rejection | undefined {
  // On a module's namespace, each look-up can be a chain of getters.
  const play = puzzle.play.bind(puzzle);
  for (let played = 0; played < moves.length; played++) {
    const result = play(state, moves[played]!);
    if (!result.ok) {
      const reason = result.message.charAt(0).toLowerCase() + result.message.slice(1);
      const message = `Move ${played + 1} (${moves[played]}): ${reason}`;
      return { accepted: false, moves: played, move: played + 1, code: result.code, message };
    }
    visit((state = result.state));
  }
  return undefined;
}
