// A way to the goal that needs no search, and so shows that there always is one. It is long: it fills one hole at a
// time, and returns to an arrangement after each step.
import type { Problem } from './problem';
import type { Way } from './route';
import { heightOf, pegAt } from './stacks';

export function construct(way: Way, { goal, height }: Problem): void {
  const { stacks, trip } = way;
  tidy(way, goal);
  for (let tooth = 1; tooth < goal.length; tooth += 2) {
    for (let hole = height - 1; hole >= 0; hole--) {
      const colour = pegAt(goal[tooth]!, hole);
      // A peg of that colour from the nearest tooth, leaving alone what is finished.
      let source = tooth;
      let place = hole;
      while (pegAt(stacks[source]!, place) !== colour) {
        if (--place >= 0) continue;
        source += 2;
        place = height - 1;
      }
      if (source > tooth) {
        reinsert(way, source, place, 0);
        trip(tooth, tooth - 1);
        trip(source, tooth);
        trip(tooth - 1, source);
        place = 0;
      }
      reinsert(way, tooth, place, hole);
    }
  }
}

/** Evens out the stacks. Between the nearest pair with too many and too few, no peg is in the corridor. */
function tidy({ stacks, trip }: Way, goal: number[]): void {
  const surplus = (column: number): number => heightOf(stacks[column]!) - heightOf(goal[column]!);
  for (let previous = -1, column = 0; column < goal.length; column++) {
    if (surplus(column) === 0) continue;
    if (previous < 0 || surplus(previous) > 0 === surplus(column) > 0) {
      previous = column;
      continue;
    }
    if (surplus(column) > 0) trip(column, previous);
    else trip(previous, column);
    previous = column = -1;
  }
}

/**
 * Moves a peg to another place in its tooth. It waits on the ledge to one side. Up to four others wait around the
 * next tooth on the other side, and come back in reverse order.
 *
 *     p . 4 3 2
 *     # . # 1 #
 */
function reinsert({ trip }: Way, tooth: number, from: number, to: number): void {
  if (from === to) return;
  const side = tooth === 1 ? 1 : -1;
  const spots = [2, 3, 2, 1].map((distance) => tooth + side * distance);
  const spotOf = (place: number, own: number): number =>
    place === own ? tooth - side : spots[place < own ? place : place - 1]!;
  const deepest = Math.max(from, to);
  for (let place = 0; place <= deepest; place++) trip(tooth, spotOf(place, from));
  for (let place = deepest; place >= 0; place--) trip(spotOf(place, to), tooth);
}
