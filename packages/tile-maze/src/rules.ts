import type { Contest } from '@puzzles/grid';

/** Only the canonical answer is right. */
export const contest: Contest = { require: 'canonical' };

/** The rules and the answer format as plain text, enough for a person or a prompt. */
export const rules: string = `Tile Maze

Lead the player out of a maze of sliding tiles.

The puzzle is the row and column (from 0) of the tile that the player stands on,
then nine rows of nine cells, which make three by three tiles:
  .  floor 0    =  floor 1    +  stairs    #  wall    ~  water
One tile is water. The centre of any other tile gives its floor. The middle of
each side is a wall, an opening on that floor, or stairs, which open on the
other floor.

A move is P or T, a space and an arrow: v down, < left, > right, ^ up.
- P walks the player to the next tile. The two facing sides must open on the
  same floor. The player cannot enter the water.
- T slides a tile into the water, in the arrow's direction: T > moves the tile
  that is left of the water. The player must stand on a floor 0 tile, and not
  on the one that slides.
- The exit is on floor 1, left of the top left tile. P < from that tile escapes
  if its left side opens on floor 1. This is the last move. There is no other
  way off the board, and some mazes have no way out at all.

Answer with the number of moves, then one move a line:
2
T >
P <
Use the fewest moves. Of several shortest answers, give the one that comes first
when compared move by move in the order P v, P <, P >, P ^, T v, T <, T >, T ^.`;
