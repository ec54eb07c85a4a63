const MOST_TEXTS = 8192;
// V8 copies a part of a text up to this length. A longer part would keep its whole reply alive.
const LONGEST_TEXT = 12;

/** Remembers what was made of short texts, because replies are made of the same few words and lines. */
export class ShortTexts<Value> {
  private readonly values = new Map<string, Value>();

  get(text: string): Value | undefined {
    return text.length <= LONGEST_TEXT ? this.values.get(text) : undefined;
  }

  set(text: string, value: Value): Value {
    if (this.values.size >= MOST_TEXTS) this.values.clear();
    if (text.length <= LONGEST_TEXT) this.values.set(text, value);
    return value;
  }
}
