const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\n', t: ' ' };
const TOKEN = /\s*(?:(["'])|([[\]{},:])|([^\s[\]{},:"']+))/y;

/**
 * The string or list at the start of a text, as lines. Of a list of objects it takes each one's `move`. It reads
 * what `JSON.parse` would not, as replies have it: single quotes, raw line ends and a missing end.
 */
export function jsonValueLines(text: string): string {
  const lines: string[] = [];
  const token = new RegExp(TOKEN);
  let depth = 0;
  let object: string[] | undefined;
  for (let match; (match = token.exec(text));) {
    const [, quote, mark, word] = match;
    if (mark === '[') depth++;
    else if (mark === ']') depth--;
    else if (mark === '{') object ??= [];
    else if (mark === '}' && object) {
      const key = object.indexOf('move');
      lines.push(`${(key >= 0 && object[key + 1]) || `? ${object.join(' ')}`}`);
      object = undefined;
    } else if (word && /^(?:\/\/|#)/.test(word)) {
      token.lastIndex = text.indexOf('\n', token.lastIndex) + 1 || text.length;
    } else if (!mark) {
      const end = quote ? stringEnd(text, token.lastIndex, quote) : token.lastIndex;
      (object ?? lines).push(word ?? unescaped(text.slice(token.lastIndex, end)));
      if (quote) token.lastIndex = end + 1;
    }
    if (depth <= 0) break;
  }
  return lines.join('\n');
}

function stringEnd(text: string, from: number, quote: string): number {
  let index = from;
  while (index < text.length && text[index] !== quote) index += text[index] === '\\' ? 2 : 1;
  return index;
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code: string | undefined, symbol: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[symbol] ?? symbol),
  );
}
