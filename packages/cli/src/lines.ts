export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** `undefined` for a line over the limit, whose text is not kept. */
  readonly text: string | undefined;
  /** For an item of a JSON array, which one it is, from 1. */
  readonly item?: number;
  /** It stands for the end of an array that was never closed. */
  readonly isCut?: true;
}

/** Splits text into lines as it arrives, and gives those that each piece completes. */
export async function* splitLines(
  pieces: AsyncIterable<string>,
  maxLength: number,
  number = 1,
): AsyncGenerator<Line[], void> {
  let open: string | undefined = '';
  let endedInReturn = false;
  const extend = (text: string): void => {
    open = open === undefined || open.length + text.length > maxLength ? undefined : open + text;
  };
  const close = (): Line => {
    const line = { number: number++, text: open };
    open = '';
    return line;
  };
  for await (const piece of pieces) {
    if (piece === '') continue;
    // A piece may end between the two characters of a Windows line end.
    const text = piece.slice(endedInReturn && piece.startsWith('\n') ? 1 : 0);
    const parts = text.split(text.includes('\r') ? /\r\n|[\r\n]/ : '\n');
    endedInReturn = piece.endsWith('\r');
    const rest = parts.pop()!;
    yield parts.map((part) => {
      extend(part);
      return close();
    });
    extend(rest);
  }
  yield [close()];
}

export function isBlank({ text, isCut }: Line): boolean {
  return !isCut && text?.trim() === '';
}
