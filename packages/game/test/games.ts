export const MAZE = 'tile-maze.1.217b106f2p2gtj5p506dc505r0s27q';
export const TOY = '000 123 213 312  000 123 313 212';

export const copy = (value) => JSON.parse(JSON.stringify(value));

export function nineMembersOf({
  kind,
  parse,
  format,
  parseMoves,
  formatMoves,
  legalMoves,
  play,
  isSolved,
  solve,
}) {
  return { kind, parse, format, parseMoves, formatMoves, legalMoves, play, isSolved, solve };
}
