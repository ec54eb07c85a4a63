export { ParseError } from '@puzzles/grid';
export { createGame, restoreGame } from './create';
export type { Change, Game, SavedGame, TurnResult } from './game';
