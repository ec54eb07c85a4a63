// What it means to choose a peg or a column, by any means.
import { sameCell, type Action, type Cell } from '@puzzles/grid';
import type { Move } from '@puzzles/toddler-toy';
import type { Intent } from '../../view';
import type { ToyScene } from './board';
import { whyStuck, whyUnreachable } from './refusals';
import { pegWords, phrase } from './words';

export function actionsOf({ actions }: ToyScene, peg: Cell | undefined): Action<Move>[] {
  return actions.filter(({ from }) => peg && sameCell(from, peg));
}

export function picking(scene: ToyScene, peg: Cell): Intent<Move> {
  if (actionsOf(scene, peg).length === 0) return { refusal: whyStuck(scene.state, peg) };
  return { picked: peg, cursor: peg, spoken: phrase('pegPicked', pegWords(scene.state, peg)) };
}

export function lettingGo({ state }: ToyScene, peg: Cell): Intent<Move> {
  return { cursor: peg, spoken: phrase('pegLetGo', pegWords(state, peg)) };
}

/** Choosing the picked peg again lets it go. */
export function toggling(scene: ToyScene, peg: Cell): Intent<Move> {
  return scene.picked && sameCell(scene.picked, peg) ? lettingGo(scene, peg) : picking(scene, peg);
}

export function making({ moves, to }: Action<Move>): Intent<Move> {
  return { moves, cursor: to };
}

/** For a peg that can move. Its own column puts it back. */
export function placing(scene: ToyScene, peg: Cell, column: number): Intent<Move> {
  const action = actionsOf(scene, peg).find(({ to }) => to.column === column);
  if (action) return making(action);
  return column === peg.column ? { cursor: peg } : { refusal: whyUnreachable(scene.state, peg, column) };
}
