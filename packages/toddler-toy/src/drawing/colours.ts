/** The CSS colours of a picture. `ink` is for lettering, `card` lies behind the goal, and `mark` is a peg's shape. */
export type Colours = Readonly<
  Record<'wood' | 'edge' | 'slot' | 'ink' | 'card' | 'mark' | 'peg0' | 'peg1' | 'peg2' | 'peg3', string>
>;

/** The colours that `toSvg` uses unless told otherwise. */
export const defaultColours: Colours = {
  wood: '#e9c088',
  edge: '#b9814a',
  slot: '#5b3a21',
  ink: '#5b3a21',
  card: '#fff8ea',
  mark: '#ffffff',
  peg0: '#e0413a',
  peg1: '#eda400',
  peg2: '#2f9e57',
  peg3: '#3579de',
};
