/** The English texts. A word in braces is filled in. */
export const defaultTexts = {
  undo: 'Undo',
  redo: 'Redo',
  reset: 'Reset',
  hint: 'Hint',
  solution: 'Solution',
  pause: 'Pause',
  resume: 'Play',
  step: 'Step',
  moves: 'Moves: {moves}',
  par: 'Par: {par}',
  thinking: 'Thinking…',
  hinted: 'Hint: {action}. Moves to go: {remaining}.',
  unsolvable: 'There is no way out from here.',
  solved: 'Solved!',
  solvedInPar: 'Perfect! Solved in the fewest moves.',
  undone: 'Undone. Moves: {moves}.',
  redone: 'Redone. Moves: {moves}.',
  wasReset: 'Back at the start.',
  error: 'This puzzle cannot be read. {message}',

  toy: 'Toddler Toy',
  toyHelp: 'Tap or drag the pegs until they match the goal.',
  toyKeys: 'Left and Right choose, Enter picks up and puts down, Escape lets go.',
  toyBoard: 'Pegs: {pegs}. Goal, each tooth from the top: {goal}.',
  goal: 'Goal',
  peg0: 'ring',
  peg1: 'star',
  peg2: 'triangle',
  peg3: 'square',
  pegAt: '{peg} at {cell}',
  pegMove: 'Move the {peg} from {from} to {to}',

  maze: 'Tile Maze',
  mazeHelp: 'Reach the flag. Tap footprints to walk, or an arrow to slide a tile.',
  mazeKeys: 'Arrow keys walk. Shift and an arrow key slides a tile.',
  mazeBoard: 'You are at row {row}, column {column}.',
  walk: 'Walk to row {row}, column {column}',
  escape: 'Walk out',
  slide: 'Slide a tile {direction}',
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
};

/** Replacements for any of `defaultTexts`, and under `refusals` a message for any refusal code. */
export type Texts = Partial<typeof defaultTexts> & { readonly refusals?: Readonly<Record<string, string>> };

export type TextName = keyof typeof defaultTexts;

/** Gives a text with its words filled in. */
export type Say = (name: TextName, words?: Readonly<Record<string, string | number>>) => string;

export function sayer(texts: Texts | null | undefined): Say {
  return (name, words = {}) =>
    String(texts?.[name] ?? defaultTexts[name]).replace(/\{(\w+)\}/g, (whole, word: string) =>
      Object.hasOwn(words, word) ? String(words[word]) : whole,
    );
}
