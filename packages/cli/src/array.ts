import type { Line } from './lines';

const LINE_END = /[\r\n]/;

/**
 * Splits a JSON array into the texts of its items as it arrives. It judges no syntax, and after a broken item it
 * takes up the next: a string ends with its line, and a brace where no value can stand begins a new item.
 */
export class ArraySplitter {
  /** The line that the text has reached. */
  line = 1;
  /** What follows the array, once it is closed. */
  rest: string | undefined;

  private items = 0;
  private open: { number: number; text: string | undefined; isObject: boolean } | undefined;
  /** 0 before the array, 1 between its items and more within one. */
  private depth = 0;
  private isInString = false;
  private isEscaped = false;
  private previous = '';
  /** The last symbol outside strings that is no white space. */
  private mark = '';

  constructor(private readonly maxLength: number) {}

  /** The items that this piece completes. */
  push(piece: string): Line[] {
    const done: Line[] = [];
    let from = 0;
    const close = (end: number): void => {
      this.extend(piece.slice(from, end));
      done.push(...this.flush());
    };
    for (let index = 0; index < piece.length; index++) {
      const symbol = piece.charAt(index);
      if (!this.isStructure(symbol)) continue;
      const endsItem = this.depth === 1 && (symbol === ',' || symbol === ']');
      if (endsItem || (symbol === '{' && this.isNextItem())) {
        close(index);
        this.depth = 1;
      }
      if (endsItem && symbol === ']') {
        this.rest = piece.slice(index + 1);
        return done;
      }
      if (this.depth === 1 && !endsItem && !this.open) {
        this.open = { number: this.line, text: '', isObject: symbol === '{' };
        from = index;
      }
      this.mark = symbol;
      if (symbol === '[' || symbol === '{') this.depth++;
      else if ((symbol === ']' || symbol === '}') && this.depth > 1 && --this.depth === 1) close(index + 1);
    }
    this.extend(piece.slice(from));
    return done;
  }

  /** At the end of the text: the item that was cut, or one that stands for all that may be missing. */
  end(): Line[] {
    return this.open ? this.flush() : [{ number: this.line, item: ++this.items, text: '', isCut: true }];
  }

  /** Follows lines and strings, and tells whether the symbol means something outside them. */
  private isStructure(symbol: string): boolean {
    const { isInString, isEscaped, previous } = this;
    this.previous = symbol;
    this.isEscaped = isInString && !isEscaped && symbol === '\\';
    if (symbol <= ' ') {
      if (!LINE_END.test(symbol)) return false;
      if (previous + symbol !== '\r\n') this.line++;
      this.isInString = false;
      return false;
    }
    if (symbol === '"' && !isEscaped) this.isInString = !isInString;
    return !isInString;
  }

  private isNextItem(): boolean {
    const wantsKey = this.depth === 2 && this.open?.isObject === true && this.mark === ',';
    return wantsKey || !':,['.includes(this.mark);
  }

  private extend(text: string): void {
    const { open } = this;
    if (open?.text === undefined) return;
    open.text = open.text.length + text.length > this.maxLength ? undefined : open.text + text;
  }

  private flush(): Line[] {
    const { open } = this;
    this.open = undefined;
    return open ? [{ number: open.number, text: open.text, item: ++this.items }] : [];
  }
}
