import { ESCAPE, Mover, undoing } from './mover';
import { PLACES, TILES, type TileSet } from './position';
import { Seen } from './seen';

// 8! orders, each with nine places for the water and eight for the player.
const MAX_POSITIONS = 40_320 * PLACES * TILES;

// A link is the index of the position before, then the move from there. A source has a move that does not exist.
const MOVE_BITS = 4;
const MOVE_MASK = (1 << MOVE_BITS) - 1;
const SOURCE = MOVE_MASK;

/**
 * Breadth-first search. Moves are tried in canonical order, so each position is first reached by the canonical
 * shortest way to it, and positions at one distance stand in the order of those ways.
 */
export class Flood {
  readonly positions = new Int32Array(MAX_POSITIONS + 1);
  private readonly links = new Int32Array(MAX_POSITIONS + 1);
  readonly mover = new Mover();
  private readonly seen = new Seen();
  /** The positions before `head` are expanded, and those from there to `tail` wait. */
  head = 0;
  tail = 0;

  reset(tiles: TileSet): void {
    this.mover.setTiles(tiles);
    this.seen.clear();
    this.head = this.tail = 0;
  }

  addSource(position: number): void {
    this.positions[this.tail] = position;
    this.links[this.tail] = SOURCE;
    this.tail += this.seen.add(position);
  }

  /** Expands the positions before index `end`. When seeking the exit, stops with `head` at it and returns true. */
  expand(end: number, seeksExit: boolean): boolean {
    const { positions, links, mover, seen } = this;
    const stopAt = seeksExit ? ESCAPE : 0;
    let { head, tail } = this;
    for (; head < end && head < tail; head++) {
      const position = positions[head]!;
      let moves = mover.legalMoves(position);
      if (moves & stopAt) break;
      moves &= ~(ESCAPE | (1 << undoing(links[head]! & MOVE_MASK)));
      for (; moves !== 0; moves &= moves - 1) {
        const move = 31 - Math.clz32(moves & -moves);
        const next = mover.after(position, move);
        // Written in any case, and kept only if new.
        positions[tail] = next;
        links[tail] = (head << MOVE_BITS) | move;
        tail += seen.add(next);
      }
    }
    this.head = head;
    this.tail = tail;
    return head < end && head < tail;
  }

  /** The moves from a source to the position at an index. */
  movesTo(index: number): number[] {
    const moves: number[] = [];
    for (let link = this.links[index]!; link !== SOURCE; link = this.links[link >> MOVE_BITS]!) {
      moves.push(link & MOVE_MASK);
    }
    return moves.reverse();
  }
}
