// Plumbing for the @puzzles packages. Unsupported: any release may change it.
export { opposite } from './cell';
export { overwrite } from './grid';
export { scanAnswer } from './internal/answer';
export { packId, unpackId } from './internal/id';
export { firstLevel, levelSequence, takeFirst, type Levels, type LevelSource } from './internal/levels';
export { describe, plural, printable, quote } from './internal/message';
export { refuseMisspelt } from './internal/options';
export { Pool } from './internal/pool';
export type { Random } from './internal/random';
export { readRow, type Row } from './internal/row';
export { checkedSize, formatSize, hasSize, sameSize } from './internal/size';
export { checkedLimit, hintFrom, stateLimit } from './internal/solving';
export { stateFields, stringList } from './internal/state';
export { flagOption, palette, textOption } from './internal/picture-options';
export { escapeText, piece, svgDocument, tag } from './internal/svg';
export { MAX_ANSWER_BYTES, MAX_PUZZLE_BYTES, puzzleWords } from './internal/text';
export { unexpected, Words, type Place, type Word } from './internal/words';
export { runInSlices, runNow, type Work } from './internal/work';
