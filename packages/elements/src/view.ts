import type { AsyncOptions, Box, Cell, HintResult, Puzzle, SolveResult } from '@puzzles/grid';
import type { IconName } from './icons';
import type { Say } from './texts';

export type Rules<State, Move extends string> = Pick<Puzzle<State, Move>, 'legalMoves' | 'play' | 'isSolved'>;

/** What an element needs of a puzzle package. The rest, such as the generator, stays out of the bundle. */
interface PuzzlePackage<State, Move extends string> extends Rules<State, Move> {
  /** Reads the `puzzle` attribute. */
  parse(text: string): State;
  /** Checks a value from outside. */
  createState(value: unknown): State;
  /** Searches without freezing the page. */
  solveAsync(state: State, options: AsyncOptions): Promise<SolveResult<Move>>;
  /** The first step of that search's answer. */
  hintAsync(state: State, options: AsyncOptions): Promise<HintResult<Move>>;
}

/** The selector of a piece in a picture from `toSvg`. */
export function pieceAt(name: 'peg' | 'tile' | 'player', { row, column }: Cell): string {
  return `[data-${name}="${row} ${column}"]`;
}

/** A part of the picture that answers to a tap. */
export interface Zone<Move> {
  /** The peg, place or tile that it stands for. */
  readonly cell: Cell;
  /** Where it can be tapped. A later zone covers an earlier one. */
  readonly box: Box;
  /** What a tap does, in words. A zone without them only explains why nothing happens. */
  readonly label?: string;
  /** The moves that a tap tries. A zone without them selects its cell. */
  readonly moves?: Move[];
  /** The selector of the piece that can be dragged from here. */
  readonly drags?: string;
  /** A sign that shows what a tap does. */
  readonly badge?: { readonly icon: IconName; readonly box: Box };
}

/** How one puzzle looks and is handled. It asks the puzzle what is legal, and holds no rules itself. */
export interface View<State, Move extends string> {
  /** The rules. */
  readonly puzzle: PuzzlePackage<State, Move>;
  /** What the names of its texts start with. */
  readonly name: 'toy' | 'maze';
  /** How long a piece takes for one move. */
  readonly moveMs: number;
  /** The picture as SVG. */
  draw(state: State, say: Say): string;
  /** Where a cell lies in the picture. */
  cellBox(state: State, cell: Cell): Box;
  /** The piece that stays selected whatever the player taps. */
  heldPiece(state: State): Cell | undefined;
  /** What can be tapped now. */
  zones(state: State, selected: Cell | undefined, say: Say): Zone<Move>[];
  /** The moves to try when a piece is dragged to a point in the picture. */
  drop(state: State, from: Cell, x: number, y: number): Move[];
  /** The move of a key. A view without this gets a cursor that goes through its zones. */
  keyMove?(key: string, withShift: boolean): Move | undefined;
  /** The selector of the piece that a move has brought to a cell. */
  movedPiece(move: Move, to: Cell): string;
  /** One piece's moves, in words. */
  describeMoves(state: State, moves: Move[], from: Cell, to: Cell, say: Say): string;
  /** The position, in words. */
  describeBoard(state: State, say: Say): string;
}
