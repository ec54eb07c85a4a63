import { ParseError } from '@puzzles/grid';
import { puzzleEvent } from './events';

type Source = 'game' | 'par' | 'texts';

/** What an element could not read, each to be reported once. */
export class Faults {
  private readonly current = new Map<Source, ParseError | undefined>();
  private readonly unreported = new Set<Source>();

  get(source: Source): ParseError | undefined {
    return this.current.get(source);
  }

  /** A framework sets the same value on every render. The same fault again is not news. */
  set(source: Source, error: ParseError | undefined): void {
    if (error?.message !== this.get(source)?.message) this.unreported.add(source);
    this.current.set(source, error);
  }

  /** The value that was read, or `undefined` if it cannot be. */
  attempt<Value>(source: Source, read: () => Value): Value | undefined {
    try {
      const value = read();
      this.set(source, undefined);
      return value;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      this.set(source, error);
      return undefined;
    }
  }

  report(target: EventTarget): void {
    for (const source of [...this.unreported]) {
      this.unreported.delete(source);
      const error = this.get(source);
      if (!error) continue;
      const { code, message, line, column } = error;
      target.dispatchEvent(puzzleEvent('puzzle-error', { code, message, line, column }));
    }
  }
}
