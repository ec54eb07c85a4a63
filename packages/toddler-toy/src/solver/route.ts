import type { Cell } from '@puzzles/grid';
import { CORRIDOR_ROW } from '../board';
import { writeMove, type Move } from '../moves';
import { TRIP, type Reached } from './reached';
import { moveTop, room } from './stacks';
import { fromOf, NO_TRIP, positionOf, toOf } from './trip';

/** The moves made so far, and the stacks that they lead to. */
export interface Way {
  readonly stacks: number[];
  readonly moves: Move[];
  /** Makes one more trip. */
  readonly trip: (from: number, to: number) => void;
}

/** The way from the start to a position that a search has reached. */
export function wayTo(
  position: number,
  reached: Reached,
  openings: Omit<Way, 'trip'>[],
  height: number,
): Way {
  const trips: number[] = [];
  for (let trip; (trip = reached.read(position, TRIP)) !== NO_TRIP; position = positionOf(trip))
    trips.push(trip);
  const way = wayFrom(openings[position]!, height);
  for (const trip of trips.reverse()) way.trip(fromOf(trip), toOf(trip));
  return way;
}

export function wayFrom(start: Omit<Way, 'trip'>, height: number): Way {
  const stacks = [...start.stacks];
  const moves = [...start.moves];
  const trip = (from: number, to: number): void => {
    const cell = topCell(from, stacks, height);
    moveTop(stacks, from, to);
    moves.push(...route(cell, topCell(to, stacks, height)));
  };
  return { stacks, moves, trip };
}

export function topCell(column: number, stacks: number[], height: number): Cell {
  return { row: CORRIDOR_ROW + room(column, stacks[column]!, height), column: column + 1 };
}

/** One peg's moves: up to the corridor if it changes column, along it, and down. */
export function route({ row, column }: Cell, to: Cell): Move[] {
  const moves: Move[] = [];
  while (column !== to.column && row > CORRIDOR_ROW) moves.push(writeMove({ row: row--, column }, 'up'));
  while (column < to.column) moves.push(writeMove({ row, column: column++ }, 'right'));
  while (column > to.column) moves.push(writeMove({ row, column: column-- }, 'left'));
  while (row < to.row) moves.push(writeMove({ row: row++, column }, 'down'));
  return moves;
}
