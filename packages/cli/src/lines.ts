export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** `undefined` for a line over the limit, whose text is not kept. */
  readonly text: string | undefined;
}

/** Splits text into lines as it arrives, and gives those that each piece completes. Blank ones are left out. */
export async function* splitLines(pieces: AsyncIterable<string>, maxLength: number): AsyncGenerator<Line[]> {
  let number = 1;
  let open: string | undefined = '';
  let endedInReturn = false;
  const extend = (text: string): void => {
    open = open === undefined || open.length + text.length > maxLength ? undefined : open + text;
  };
  const close = (): Line[] => {
    const line = { number: number++, text: open };
    open = '';
    return line.text?.trim() === '' ? [] : [line];
  };
  for await (const piece of pieces) {
    if (piece === '') continue;
    // A piece may end between the two characters of a Windows line end.
    const parts = piece.slice(endedInReturn && piece.startsWith('\n') ? 1 : 0).split(/\r\n|[\r\n]/);
    endedInReturn = piece.endsWith('\r');
    const rest = parts.pop()!;
    yield parts.flatMap((part) => {
      extend(part);
      return close();
    });
    extend(rest);
  }
  yield close();
}
