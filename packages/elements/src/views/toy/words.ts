import { symbolAt, type Action, type Cell } from '@puzzles/grid';
import type { Move, State } from '@puzzles/toddler-toy';
import { joined, phrasebook, type Wording, type Words } from '../../texts/wording';
import { nameOf, pegsOf } from './board';

export const toyTexts = {
  toy: 'Toddler Toy',
  toyHelp: 'Tap or drag the pegs until they match the goal. Each cell that a peg travels is one move.',
  toyKeys: 'Left and Right choose, Enter picks up and puts down, Escape lets go.',
  toyBoard: 'Pegs: {pegs}. Goal, each tooth from the top: {goal}.',
  goal: 'Goal',
  peg0: 'ring',
  peg1: 'star',
  peg2: 'triangle',
  peg3: 'square',
  peg4: 'cross',
  peg5: 'heart',
  peg6: 'moon',
  peg7: 'bolt',
  pegAt: '{peg} at {cell}',
  pegMove: 'Move the {peg} from {from} to {to}',
  pegPicked: 'Picked up the {peg} at {cell}.',
  pegLetGo: 'Let go of the {peg} at {cell}.',
  pickFirst: 'First tap a peg, then the place for it.',
  pegBlocked: 'The peg at {cell} cannot get through: another peg is in the way, at {obstacle}.',
  pegBoxedIn: 'The peg at {cell} is shut in by the pegs at {left} and {right}.',
  pegHeld: 'The peg at {obstacle} is in the air and must move next.',
  wood: 'The peg at {cell} cannot get through: wood is in the way, at {obstacle}.',
  noPeg: 'There is no peg at {cell}.',
};

export const phrase = phrasebook(toyTexts);

const shapeOf = (peg: string | undefined): Wording => phrase(`peg${peg}` as 'peg0');

/** The words `peg` and `cell`. */
export function pegWords({ board }: State, cell: Cell): Words {
  return { peg: shapeOf(symbolAt(board, cell)), cell: nameOf(cell) };
}

export function describeAction(state: State, { from, to }: Action<Move>): Wording {
  return phrase('pegMove', { ...pegWords(state, from), from: nameOf(from), to: nameOf(to) });
}

export function describeBoard(state: State): Wording {
  const pegs = pegsOf(state)
    .sort((a, b) => a.column - b.column)
    .map((peg) => phrase('pegAt', pegWords(state, peg)));
  const teeth = state.goal.map((tooth) => joined([...tooth].map(shapeOf)));
  return phrase('toyBoard', { pegs: joined(pegs, ', '), goal: joined(teeth, ', ') });
}
