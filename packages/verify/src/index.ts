export { ParseError } from '@puzzles/grid';
export { verifyTileMaze, verifyToddlerToy } from './contests';
export { contestOptions, type Requirement, type VerifyOptions } from './options';
export { replay, type Replay } from './replay';
export type { Acceptance, Rejection, RejectionCode, Verdict } from './verdict';
export { verify } from './verify';
