import type { Replay } from '@puzzles/verify';
import { byId, makeBoard } from '../page';

const slider = byId('step');

/** A slider through an answer, on a board of its own. It opens at the last legal move, where a wrong answer fails. */
export function openStepper(
  kind: string,
  { states, error }: Replay<object>,
  moves: readonly string[],
  verdict: string,
): void {
  const board = makeBoard(kind, { readonly: true, hideControls: true, par: 'none' });
  const stepTo = (played: number): void => {
    const state = states[played];
    if (!state) return;
    board.state = state;
    slider.valueAsNumber = played;
    const next = moves[played];
    const fails = error?.move === played + 1;
    const outlook = next === undefined ? '' : fails ? `, then ${next} fails` : `, next is ${next}`;
    Object.assign(byId('step-text'), {
      textContent: `${played} of ${moves.length} played${outlook}`,
      className: fails ? 'bad' : '',
    });
  };
  slider.max = String(states.length - 1);
  slider.oninput = () => stepTo(slider.valueAsNumber);
  byId('back').onclick = () => stepTo(slider.valueAsNumber - 1);
  byId('forward').onclick = () => stepTo(slider.valueAsNumber + 1);
  byId('done').onclick = closeStepper;
  stepTo(states.length - 1);

  byId('step-board').replaceChildren(board);
  // On a phone the form, which says the same, is out of view.
  byId('step-verdict').textContent = verdict;
  byId('board').hidden = true;
  byId('stepper').hidden = false;
  // The board has no height until it is drawn.
  void board.updateComplete.then(() => byId('stepper').scrollIntoView({ block: 'nearest' }));
}

export function closeStepper(): void {
  byId('step-board').replaceChildren();
  byId('stepper').hidden = true;
  byId('board').hidden = false;
}
