const TAG = /[<◁]\/?(?:seed:)?think(?:ing)?[>▷]|\[\/?THINK\]/gi;

/** A closing tag with no opening one ends reasoning that began with the reply, and an open one runs to its end. */
export function withoutReasoning(reply: string): string {
  let kept = '';
  let from = 0;
  let isThinking = false;
  for (const { 0: tag, index } of reply.matchAll(TAG)) {
    const closes = tag[1] === '/';
    if (!isThinking) kept = closes ? '' : `${kept}${reply.slice(from, index)}\n`;
    isThinking = !closes;
    from = index + tag.length;
  }
  return isThinking ? kept : kept + reply.slice(from);
}
