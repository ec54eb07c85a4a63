// The keyboard's cursor is a column. It stands on the first zone from there that it can act on.
import { sameCell, type Cell } from '@puzzles/grid';
import type { Zone } from './view';

/** From left to right: the pieces that can be picked, or else the picked one and its places. */
export function cursorStops<Move>(zones: Zone<Move>[], selected: Cell | undefined): Zone<Move>[] {
  const places = zones.filter(({ label, moves }) => label && moves);
  const pieces = zones.filter(({ cell, moves }) => !moves && (!selected || sameCell(cell, selected)));
  const isAbovePlace = ({ cell }: Zone<Move>): boolean =>
    places.some((place) => place.cell.column === cell.column);
  return [...places, ...pieces.filter((piece) => !isAbovePlace(piece))].sort(
    (a, b) => a.cell.column - b.cell.column,
  );
}

export function stopAt<Move>(stops: Zone<Move>[], column: number): Zone<Move> | undefined {
  return stops.find(({ cell }) => cell.column >= column) ?? stops.at(-1);
}
