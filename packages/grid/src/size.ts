/** A board's size in the puzzle's own units, such as teeth and pegs, or tiles. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The sizes that a puzzle comes in: every width and height from `min` to `max`. */
export interface Sizes {
  readonly standard: Size;
  readonly min: Size;
  readonly max: Size;
}
