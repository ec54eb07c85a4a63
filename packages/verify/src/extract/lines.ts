import { isFence, isTableRule, readLine, type Line } from './line';
import type { MoveReader } from './reader';
import { ShortTexts } from './short-texts';

export type Direction = 1 | -1;

const knownLines = new WeakMap<MoveReader, ShortTexts<Line>>();

/** The lines of a text, each read only when it is needed: most of a reply is prose that never is. */
export class Lines {
  private readonly known: ShortTexts<Line>;
  private readonly raw: string[];
  private readonly read: (Line | undefined)[];

  constructor(
    readonly reader: MoveReader,
    text: string,
  ) {
    if (!knownLines.has(reader)) knownLines.set(reader, new ShortTexts());
    this.known = knownLines.get(reader)!;
    this.raw = text.split('\n');
    this.read = Array<Line | undefined>(this.raw.length);
  }

  get length(): number {
    return this.raw.length;
  }

  at(index: number): Line | undefined {
    const raw = this.raw[index];
    if (raw === undefined) return undefined;
    return (this.read[index] ??= this.withoutHeader(
      this.known.get(raw) ?? this.known.set(raw, readLine(this.reader, raw)),
      index,
    ));
  }

  /** The index of the nearest line that is not blank, which may lie just outside the text. */
  next(index: number, direction: Direction = 1): number {
    do index += direction;
    while (this.at(index)?.role === 'blank');
    return index;
  }

  /** The indexes of each fence's opening and closing line. One that is never closed runs to the end. */
  fences(): [open: number, close: number][] {
    const marks = [];
    for (const [index, raw] of this.raw.entries()) if (isFence(this.reader, raw)) marks.push(index);
    const ends = [...marks, this.length];
    return marks.flatMap((open, i) => (i % 2 === 0 ? [[open, ends[i + 1]!]] : []));
  }

  private withoutHeader(line: Line, index: number): Line {
    if (line.role !== 'other') return line;
    const isHeader =
      isTableRule(this.raw[index + 1] ?? '') || (line.style === 'row' && /^(?:step|#) /i.test(line.text));
    return isHeader ? { ...line, role: 'blank' } : line;
  }
}
