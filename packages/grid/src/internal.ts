// Plumbing for the @puzzles packages. Unsupported: any release may change it.
export { opposite } from './cell';
export { overwrite } from './grid';
export { runsOf, waysOf } from './internal/actions';
export { scanAnswer } from './internal/answer';
export { packId, type Digit, type TakeDigit } from './internal/id';
export { integers } from './internal/integers';
export { firstLevel, levelSequence, takeFirst, type Levels, type LevelSource } from './internal/levels';
export { describe, plural, printable, quote } from './internal/message';
export { readPuzzle, withSizeLine } from './internal/notation';
export { checkOrder } from './internal/order';
export { Pool } from './internal/pool';
export { Random, shuffled, swap } from './internal/random';
export { checkedRequirement } from './internal/requirement';
export { readRow, type Row } from './internal/row';
export { checkedSize, formatSize, hasSize, sameSize } from './internal/size';
export { checkedLimit, hintFrom, stateLimit } from './internal/solving';
export { boardField, stateFields, stringList } from './internal/state';
export { flagOption, palette, textOption } from './internal/picture-options';
export { escapeText, piece, svgDocument, tag } from './internal/svg';
export { blanked, exceeds, LINE_END, MAX_ANSWER_BYTES, MAX_PUZZLE_BYTES, type Line } from './internal/text';
export {
  cursorOver,
  mismatch,
  unexpected,
  wordsOf,
  type Place,
  type Word,
  type Words,
} from './internal/words';
export { runInSlices, runNow, type Work } from './internal/work';
