import type { Contest } from '@puzzles/grid';

/** Any answer of up to 1,000 moves is right. */
export const contest: Contest = { require: 'solved', maxMoves: 1000 };

/** The rules and the answer format as plain text, enough for a person or a prompt. */
export const rules: string = `Toddler Toy

Move the pegs in an upright, comb-shaped slot from a start to a goal.

  ABCDEFGHIJK
0 ###########
1 #.........#
2 ##.#.#.#.##
3 ##0#1#2#3##
4 ##0#2#1#1##
5 ##0#3#3#2##
6 ###########

# is wood, . is open and a digit is a peg of that colour. There are three pegs
of each colour. The puzzle is two arrangements, the start and then the goal.
Each lists the teeth C, E, G and I, and each tooth from row 3 down to row 5.
The picture above is {"000", "123", "213", "312"}.

- A move shifts one peg by one cell into an open, empty cell. Write it as the
  peg's column, its row, and U, D, L or R for up, down, left or right: G3U.
- A peg with an empty cell directly below it is in the air. While it is, that
  peg must make the next move.
- A peg can rest on the wood at B1, D1, F1, H1 or J1, or on a tooth's pile, as
  high as row 1. Pegs cannot pass each other.

Answer with the moves and nothing between them: G3UG2UG1L. The answer must end
on the goal and may have up to 1,000 moves. When the start is the goal, the
empty answer is right.`;
