export { ParseError } from '@puzzles/grid';
export { contestOptions, verifyTileMaze, verifyToddlerToy } from './contests';
export { replay, type Replay } from './replay';
export type { Acceptance, Rejection, RejectionCode, Verdict } from './verdict';
export { verify, type Requirement, type VerifyOptions } from './verify';
