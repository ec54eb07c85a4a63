import type { Replay } from '@puzzles/verify';
import { byId } from './page';

/** A slider through the states of an answer. */
export class Stepper {
  private readonly slider = byId('step');
  private replay: Replay<object> = { states: [] };
  private moves: string[] = [];

  constructor(private readonly show: (state: object) => void) {
    this.slider.addEventListener('input', () => this.goTo(this.slider.valueAsNumber));
    byId('back').addEventListener('click', () => this.goTo(this.slider.valueAsNumber - 1));
    byId('forward').addEventListener('click', () => this.goTo(this.slider.valueAsNumber + 1));
  }

  /** Opens at the last legal move, which is where a wrong answer fails. */
  open(replay: Replay<object>, moves: string[]): void {
    this.replay = replay;
    this.moves = moves;
    this.slider.max = String(replay.states.length - 1);
    byId('stepper').hidden = false;
    this.goTo(replay.states.length - 1);
  }

  close(): void {
    byId('stepper').hidden = true;
  }

  private goTo(played: number): void {
    const state = this.replay.states[played];
    if (!state) return;
    this.slider.valueAsNumber = played;
    const next = this.moves[played];
    const fails = this.replay.error?.move === played + 1;
    const outlook = next === undefined ? '' : fails ? `, then ${next} fails` : `, next is ${next}`;
    Object.assign(byId('step-text'), {
      textContent: `${played} of ${this.moves.length} played${outlook}`,
      className: fails ? 'bad' : '',
    });
    this.show(state);
  }
}
