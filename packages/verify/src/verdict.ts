/** Why an answer was rejected. An illegal move has the code of the rule it broke. Later releases may add codes. */
export type RejectionCode =
  | 'malformed-answer'
  | 'wrong-count'
  | 'too-many-moves'
  | 'not-solved'
  | 'not-shortest'
  | 'not-canonical'
  | 'wrong-claim'
  | 'stopped'
  | (string & {});

/** What any verdict may have besides its decision. */
export interface Measures {
  /** The fewest moves that solve the puzzle, when a search proved it. */
  readonly fewest?: number;
  /** With `extract`: the text that was judged, if the reply holds an answer. `line` and `column` count in it. */
  readonly extracted?: string;
  /** With `score`: the fewest moves from the last legal position, if the goal can be reached. */
  readonly remaining?: number;
  /** With `score`: 1 if accepted, or else `0.9 * max(0, fewest - remaining) / (moves + remaining)`. */
  readonly score?: number;
  /** A search stopped, so `score` and `remaining` come from lower bounds. */
  readonly estimated?: true;
}

/** The verdict on an answer that meets the requirement. */
export interface Acceptance extends Measures {
  /** Tells the two kinds of verdict apart. */
  readonly accepted: true;
  /** How many moves the answer has. */
  readonly moves: number;
  /** The answer was the claim that the puzzle has none. */
  readonly unsolvable?: true;
}

/** The verdict on any other answer, with its first fault. */
export interface Rejection extends Measures {
  /** Tells the two kinds of verdict apart. */
  readonly accepted: false;
  /** How many legal moves were played. */
  readonly moves: number;
  /** The first move that could not be played, counted from 1. */
  readonly move?: number;
  /** A stable name for the fault. `'stopped'` means that the answer was not judged. */
  readonly code: RejectionCode;
  /** The fault in a player's words. */
  readonly message: string;
  /** The line of the answer that could not be read, from 1. */
  readonly line?: number;
  /** The column in that line, from 1. */
  readonly column?: number;
}

/** What `verify` makes of an answer. */
export type Verdict = Acceptance | Rejection;
