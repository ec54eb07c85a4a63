/** Why an answer was rejected. An illegal move has the code of the rule it broke. Later releases may add codes. */
export type RejectionCode =
  | 'malformed-answer'
  | 'wrong-count'
  | 'too-many-moves'
  | 'not-solved'
  | 'not-shortest'
  | 'not-canonical'
  | 'stopped'
  | (string & {});

/** The verdict on an answer that meets the requirement. */
export interface Acceptance {
  /** Tells the two kinds of verdict apart. */
  readonly accepted: true;
  /** How many moves the answer has. */
  readonly moves: number;
  /** The fewest moves that solve the puzzle, when a search ran. */
  readonly fewest?: number;
}

/** The verdict on any other answer, with its first fault. */
export interface Rejection {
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
  /** The fewest moves that solve the puzzle, when a search ran. */
  readonly fewest?: number;
}

/** What `verify` makes of an answer. */
export type Verdict = Acceptance | Rejection;
