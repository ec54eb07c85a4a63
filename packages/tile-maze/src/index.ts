export { ParseError } from '@puzzles/grid';
export { format } from './format';
export { toId } from './id';
export { formatMoves, parseMoves, type Move } from './moves';
export { parse } from './parse';
export { isSolved, legalMoves, play, type RefusalCode } from './play';
export { rules } from './rules';
export { hint, hintAsync, solve, solveAsync } from './solve';
export { createState, kind, type State } from './state';
