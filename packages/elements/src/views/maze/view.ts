import {
  actions,
  createState,
  format,
  formatMoves,
  groupMoves,
  hintAsync,
  isSolved,
  kind,
  legalMoves,
  parse,
  parseMoves,
  play,
  solve,
  solveAsync,
  toId,
  type Move,
  type State,
} from '@puzzles/tile-maze';
import { cellBox, defaultColours, toSvg } from '@puzzles/tile-maze/svg';
import type { View } from '../../view';
import { pieceAt } from '../pieces';
import { themed } from '../theme';
import { isSlide, placesOf } from './board';
import { keyIntent } from './keys';
import { explain } from './refusals';
import { describeAction, describeBoard, describeOutcome, describePlace, phrase } from './words';
import { zones } from './zones';

const colours = themed(defaultColours, {
  frame: '#46605f',
  water: '#1f6aa5',
  tile: '#568c4b',
  lower: '#e3d4aa',
});

export const mazeView: View<State, Move> = {
  puzzle: {
    actions,
    createState,
    format,
    formatMoves,
    groupMoves,
    hintAsync,
    isSolved,
    kind,
    legalMoves,
    parse,
    parseMoves,
    play,
    solve,
    solveAsync,
    toId,
  },
  title: phrase('maze'),
  help: phrase('mazeHelp'),
  keyHelp: phrase('mazeKeys'),
  moveMs: 190,
  shape: 'square',
  draw: (state, say) => toSvg(state, { colours, title: say(phrase('maze')) }),
  cellBox,
  zones,
  keyIntent,
  highlights: ({ cursor }) => ({ cursor }),
  explain,
  movedPiece: (move, to) => pieceAt(isSlide(move) ? 'tile' : 'player', to),
  describeAction,
  describeOutcome,
  describeBoard,
  describeParts: (scene) => placesOf(scene.state).map((place) => describePlace(scene, place)),
};
