import type { State } from './state';

/** A text that two toys share if they differ at most in the names of their colours. */
export function likeness({ state: { board, goal } }: { readonly state: State }): string {
  const colours = [...new Set(goal.join(''))];
  return [...goal, ...board].join().replace(/\d/g, (colour) => `${colours.indexOf(colour)}`);
}
