import { readableMoves, tryMoves, type Notation } from '../readable';

/** How many moves a text begins with, and where they end. */
export interface Reach {
  readonly count: number;
  readonly end: number;
}

// Replies are made of the same few short lines, and a refusal by `parseMoves` costs a stack trace.
const REMEMBERED_TEXTS = 4096;
const REMEMBERED_LENGTH = 12;

const readers = new WeakMap<Notation, MoveReader>();

/** All that extraction knows of a puzzle: which texts are moves. */
export class MoveReader {
  /** Whether an answer may begin with its count of moves. */
  readonly takesCount: boolean;
  private readonly known = new Map<string, Reach>();

  private constructor(private readonly puzzle: Notation) {
    const result = tryMoves(puzzle, '0');
    this.takesCount = Array.isArray(result) && result.length === 0;
  }

  static of(puzzle: Notation): MoveReader {
    if (!readers.has(puzzle)) readers.set(puzzle, new MoveReader(puzzle));
    return readers.get(puzzle)!;
  }

  reach(text: string): Reach {
    const known = this.known.get(text);
    if (known) return known;
    const { moves, end } = readableMoves(this.puzzle, text);
    const reach = { count: moves.length, end };
    if (this.known.size >= REMEMBERED_TEXTS) this.known.clear();
    if (text.length <= REMEMBERED_LENGTH) this.known.set(text, reach);
    return reach;
  }

  /** Whether the text is moves and nothing else. */
  isMoves(text: string): boolean {
    const { count, end } = this.reach(text);
    return count > 0 && end === text.length;
  }
}
