import type * as maze from '@puzzles/tile-maze';
import type * as toy from '@puzzles/toddler-toy';
import { PuzzleElement } from './puzzle-element';
import { mazeView } from './views/maze/view';
import { toyView } from './views/toy/view';

export type {
  ChangeDetail,
  ErrorDetail,
  MoveDetail,
  PuzzleDetails,
  RefusedDetail,
  SolvedDetail,
} from './events';
export { defaultTexts, type Texts } from './texts/all';
export { germanTexts } from './texts/german';
export type { PuzzleElement };

/** `<toddler-toy puzzle="...">` */
export class ToddlerToyElement extends PuzzleElement<toy.State, toy.Move> {
  constructor() {
    super(toyView);
  }
}

/** `<tile-maze puzzle="...">` */
export class TileMazeElement extends PuzzleElement<maze.State, maze.Move> {
  constructor() {
    super(mazeView);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'toddler-toy': ToddlerToyElement;
    'tile-maze': TileMazeElement;
  }
}

// A server may have no registry, and a page may load this module twice.
const registry = globalThis.customElements as CustomElementRegistry | undefined;
if (!registry?.get('toddler-toy')) registry?.define('toddler-toy', ToddlerToyElement);
if (!registry?.get('tile-maze')) registry?.define('tile-maze', TileMazeElement);
