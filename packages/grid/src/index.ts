export { sameCell, step, type Cell, type Direction } from './cell';
export { findCells, symbolAt, type Grid } from './grid';
export type { Difficulties, GenerateOptions, Level, MoveRange } from './level';
export type { PuzzlePackage } from './package';
export { ParseError, type ParseErrorCode } from './parse-error';
export type { Box, PictureOptions, PicturePackage } from './picture';
export type { FormatOptions, PlayResult, Puzzle } from './puzzle';
export type { AsyncOptions, HintResult, SolveOptions, SolveResult } from './search';
