/** Options of `toSvg` that both puzzles have. */
export interface PictureOptions<Colours> {
  /** CSS colours to use in place of the default ones. */
  readonly colours?: Partial<Colours> | undefined;
  /** What a screen reader says for the picture. */
  readonly title?: string | undefined;
}

/** A rectangle in a picture, in fractions of the picture's width and height. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}
