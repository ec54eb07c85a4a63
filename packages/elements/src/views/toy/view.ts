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
} from '@puzzles/toddler-toy';
import { cellBox, defaultColours, toSvg } from '@puzzles/toddler-toy/svg';
import type { View } from '../../view';
import { pieceAt } from '../pieces';
import { themed } from '../theme';
import { selectedPeg } from './board';
import { cursorOf, keyIntent } from './keys';
import { explain } from './refusals';
import { describeAction, describeBoard, phrase } from './words';
import { zones } from './zones';

const colours = themed(defaultColours, {
  wood: '#c99c63',
  edge: '#8a5c30',
  slot: '#382213',
  ink: '#2b190c',
  card: '#eadcc0',
});

export const toyView: View<State, Move> = {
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
  title: phrase('toy'),
  help: phrase('toyHelp'),
  keyHelp: phrase('toyKeys'),
  moveMs: 70,
  shape: 'round',
  draw: (state, say) => toSvg(state, { colours, title: say(phrase('toy')), goalLabel: say(phrase('goal')) }),
  cellBox,
  zones,
  keyIntent,
  highlights: (scene) => ({ selected: selectedPeg(scene), cursor: cursorOf(scene) }),
  explain,
  movedPiece: (_, to) => pieceAt('peg', to),
  describeAction,
  describeBoard,
};
