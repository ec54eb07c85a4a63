/** Something to tell the player. It is put into words when it is drawn, so that it follows a change of language. */
export interface Wording {
  /** The key that replaces it in `texts`. */
  readonly name?: string;
  readonly english: string;
  readonly words: Words;
}

/** What is filled in for each name in braces. */
export type Words = Readonly<Record<string, string | number | Wording>>;

/** What a page has given in place of the English texts. */
export interface Translation {
  readonly texts: ReadonlyMap<string, string>;
  readonly locale: string | undefined;
}

/** Puts a wording into words. The text under `preferred`, if the page gave one, comes before the wording's own. */
export type Say = (wording: Wording, preferred?: string) => string;

/** Gives a function that makes wordings from some English texts. */
export function phrasebook<Name extends string>(
  english: Readonly<Record<Name, string>>,
): (name: Name, words?: Words) => Wording {
  return (name, words = {}) => ({ name, english: english[name], words });
}

/** Several wordings in a row. Whatever is not a wording is left out. */
export function joined(parts: readonly (Wording | false | undefined)[], separator = ' '): Wording {
  const present = parts.filter((part) => !!part);
  return {
    english: present.map((_, i) => `{${i}}`).join(separator),
    words: Object.fromEntries(present.entries()),
  };
}

// `{moves}`, or as in ICU messages `{moves, plural, =0 {none} one {# move} other {# moves}}`.
const FORM = /(=?\w+)\s*\{((?:[^{}]|\{\w+\})*)\}/g;
const GAP = new RegExp(String.raw`\{(\w+)(?:,\s*plural,((?:\s*${FORM.source})+)\s*)?\}`, 'g');

export function sayer({ texts, locale }: Translation): Say {
  const say: Say = ({ name, english, words }, preferred = name) => {
    const translated = name && (texts.get(preferred!) ?? texts.get(name));
    const fill = (text: string): string =>
      text.replace(GAP, (gap, key: string, forms: string | undefined) => {
        if (!Object.hasOwn(words, key)) return gap;
        const word = words[key]!;
        if (typeof word === 'object') return say(word);
        if (!forms) return String(word);
        return fill(pluralForm(forms, Number(word), translated === undefined ? 'en' : locale) ?? `{${key}}`);
      });
    return fill(translated ?? english);
  };
  return say;
}

function pluralForm(forms: string, count: number, locale: string | undefined): string | undefined {
  const byCase = new Map([...forms.matchAll(FORM)].map(([, when, form]) => [when, form]));
  const category = new Intl.PluralRules(locale ?? 'en').select(count);
  const form = byCase.get(`=${count}`) ?? byCase.get(category) ?? byCase.get('other');
  return form?.replaceAll('#', String(count));
}

/** A language tag that `Intl` accepts, or `undefined`. */
export function checkedLocale(tag: string | undefined): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}
