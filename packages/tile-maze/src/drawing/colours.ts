/** The CSS colours of a picture. `lower` and `upper` are the two floors' paths, and `rail` edges the upper one. */
export type Colours = Readonly<
  Record<'frame' | 'water' | 'tile' | 'lower' | 'upper' | 'rail' | 'player' | 'exit', string>
>;

/** The colours that `toSvg` uses unless told otherwise. */
export const defaultColours: Colours = {
  frame: '#3d5a5c',
  water: '#2f8fd0',
  tile: '#7dbb67',
  lower: '#f6e9c4',
  upper: '#b0682f',
  rail: '#5a3014',
  player: '#e0413a',
  exit: '#ffcb3d',
};
