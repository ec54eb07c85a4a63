import { jsonValueLines } from './json';
import { enclosedAnswer, immediateAnswer, labelledAnswer } from './places';
import type { MoveReader } from './reader';

/**
 * A `phrase` is a marker only if an answer follows at once: "the answer is" also begins "the answer is shortest".
 * Every other kind is one whatever follows.
 */
interface Marker {
  readonly kind: 'tag' | 'box' | 'json' | 'label' | 'phrase';
  /** Where the word is by which it was found. */
  readonly at: number;
  /** Where the answer may begin. */
  readonly end: number;
}

// Finding these few words and then looking around them is many times faster than one pattern for every marker.
const KEYWORD = /(?:answer|solution)(?! (?!is|would|should|must|to|for|\w+=)[a-z])|boxed|fbox|moves["']/gi;
const CONTEXT = 48;
const CLOSING_TAG = /[<[]\/(?:final[_ -]?)?(?:answer|solution)(?: ?[>\]]|\s*$)/i;
/** The rest of "in `<answer>...</answer>` tags". */
const SPOKEN_OF = /^.{0,30}answer[>\]][`*"]{0,2} (?:tags?|format|block)\b/i;

const EMPHASIS = '[*_}]{0,3}';
const ASIDE = `${EMPHASIS}(?: \\([^()\\n]{1,80}\\))?${EMPHASIS}`;
const COLON = new RegExp(`^${ASIDE} ?(?:[:：=]|[-–—→] )`);
const HEADING_END = new RegExp(`^${ASIDE}(?:</\\w{1,6}>)?[ \\t]*(?:\\n|$)`);
const VERB = new RegExp(
  `^${ASIDE}(?: (?:to|for) (?:the|this) \\w+)? (?:is|would be|should be|must be)\\b(?:,? (?:therefore|thus|then|as follows),?)?${EMPHASIS}:?`,
  'i',
);
const AT_LINE_START =
  /(?:\n|[.!?>] )(?:[^\p{L}\n]|\\text(?:bf)?|<\w{1,6}>){0,24}(?:(?:the|my|our) )?(?:(?:final|correct(?:ed)?|revised|updated|canonical) )?$/iu;
const BRACKET_OPENING = /[[【](?:final[_ -]?)?$/i;
const ARTICLE =
  /\b(?:(?:the|my|our|final|correct(?:ed)?|right|full|complete|shortest|optimal|canonical) [*_]{0,3}){1,3}$/i;
const DISCUSSING = /\b(?:verify(?:ing)?|check(?:ing)?|explain|of|for|about|behind|through) $/i;

/** The answer at the last marker. There is no result if there is no marker, and `answer` is absent if nothing follows it. */
export function markedAnswer(reader: MoveReader, reply: string): { answer: string | undefined } | undefined {
  const words = [...reply.matchAll(KEYWORD)];
  let limit = reply.length;
  let isEmptyList = false;
  for (const { 0: word, index } of words.reverse()) {
    const marker = markerAt(reply, word.toLowerCase(), index);
    if (!marker) continue;
    // Each marker that may be passed over is read only as far as the next, which keeps the time linear.
    const near = reply.slice(marker.end, Math.max(marker.end, limit));
    limit = marker.at;
    if (isEmptyList && marker.kind !== 'json') break;
    if (marker.kind === 'json' && /^\[\s*\]/.test(near)) isEmptyList = true;
    else if (!isMention(reader, marker, near))
      return { answer: answerAt(reader, marker, reply.slice(marker.end)) };
  }
  // An empty list gives way to another key, as in { "answer": "unsolvable", "moves": [] }.
  return isEmptyList ? { answer: '' } : undefined;
}

function markerAt(reply: string, word: string, at: number): Marker | undefined {
  const from = at + word.length;
  const before = (at < CONTEXT ? '\n' : '') + reply.slice(Math.max(0, at - CONTEXT), at);
  const after = reply.slice(from, from + 2 * CONTEXT);
  const found = (kind: Marker['kind'], rest: RegExp): Marker | undefined => {
    const match = rest.exec(after);
    return match ? { kind, at, end: from + match[0].length } : undefined;
  };

  if (before.endsWith('</')) return undefined;
  if (word === 'boxed' || word === 'fbox') return before.endsWith('\\') ? found('box', /^ ?\{/) : undefined;
  if (word.startsWith('moves')) return /["']$/.test(before) ? found('json', /^\s*:\s*(?=["'[])/) : undefined;
  if (word === 'solution') {
    if (before.endsWith('<')) return found('phrase', /^>/);
    const isLabel = AT_LINE_START.test(before) || isNamed(before);
    return isLabel ? (found('phrase', COLON) ?? found('phrase', VERB)) : undefined;
  }
  if (/<(?:final[_ -]?)?$/i.test(before)) return found('tag', /^(?: [^<>]*)?>/);
  if (BRACKET_OPENING.test(before) && /^[\]】]/.test(after)) return found('tag', /^[\]】](?!\()[*_]{0,3}:?/);
  if (/["'](?:final[_ ]?)?$/i.test(before) && /^["']/.test(after)) return found('json', /^.\s*:\s*(?=["'[])/);
  if (!COLON.test(after) && !HEADING_END.test(after) && !VERB.test(after)) return undefined;
  if (AT_LINE_START.test(before))
    return found('label', COLON) ?? found('label', HEADING_END) ?? found('phrase', VERB);
  if (!isNamed(before) && !before.endsWith(', ')) return undefined;
  return found(/final $/i.test(before) ? 'label' : 'phrase', COLON) ?? found('phrase', VERB);
}

/** As in "here is my answer", but not "let me check my answer". */
function isNamed(before: string): boolean {
  const lead = ARTICLE.exec(before);
  return lead !== null && !DISCUSSING.test(before.slice(0, lead.index));
}

/** A phrase, or a tag that is never closed or only spoken of, with no answer after it. */
function isMention(reader: MoveReader, { kind }: Marker, near: string): boolean {
  const isDoubtful =
    kind === 'phrase' || (kind === 'tag' && (!CLOSING_TAG.test(near) || SPOKEN_OF.test(near)));
  return isDoubtful && immediateAnswer(reader, untilClosingTag(near)) === undefined;
}

function answerAt(reader: MoveReader, { kind }: Marker, rest: string): string | undefined {
  if (kind === 'json') return enclosedAnswer(reader, jsonValueLines(rest));
  // The backslash tells each line that it is LaTeX.
  if (kind === 'box') return enclosedAnswer(reader, untilClosingBrace(rest).replace(/^/gm, '\\!'));
  const text = untilClosingTag(rest);
  return kind === 'tag' && text !== rest ? enclosedAnswer(reader, text) : labelledAnswer(reader, text);
}

function untilClosingTag(text: string): string {
  return text.split(CLOSING_TAG, 1)[0]!;
}

function untilClosingBrace(text: string): string {
  let depth = 1;
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth === 0) return text.slice(0, index);
  }
  return text;
}
