import type { Cell } from '@puzzles/grid';
import { CORRIDOR_ROW } from '../board';
import { writeMove, type Move } from '../moves';
import { moveTop, room } from './stacks';

/** Stacks on which trips are made, and the moves that have been made so far. */
export class Replay {
  readonly stacks: number[];
  readonly moves: Move[];

  constructor(
    { stacks, moves }: Pick<Replay, 'stacks' | 'moves'>,
    readonly height: number,
  ) {
    this.stacks = [...stacks];
    this.moves = [...moves];
  }

  trip(from: number, to: number): void {
    const start = topCell(from, this.stacks, this.height);
    moveTop(this.stacks, from, to);
    this.moves.push(...route(start, topCell(to, this.stacks, this.height)));
  }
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
