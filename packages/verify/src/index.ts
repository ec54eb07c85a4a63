export { ParseError, type Requirement } from '@puzzles/grid';
export { contestOptions, verifyTileMaze, verifyToddlerToy } from './contests';
export type { VerifyOptions } from './options';
export { replay, type Replay } from './replay';
export type { Acceptance, Rejection, RejectionCode, Verdict } from './verdict';
export { verify } from './verify';
