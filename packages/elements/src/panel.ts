// What stands under the board: the counter, the buttons and the live region.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon, type IconName } from './icons';
import type { Session } from './session';
import type { Say, TextName } from './texts';

export function renderCounter<State, Move extends string>(
  { game, par }: Session<State, Move>,
  say: Say,
): TemplateResult {
  return html`<p class="counter" part="counter">
    <span>${say('moves', { moves: game.moves })}</span>
    <span>${say('par', { par: par === undefined ? '…' : par === 'unsolvable' ? '∞' : par })}</span>
  </p>`;
}

export function renderControls<State, Move extends string>(
  session: Session<State, Move>,
  say: Say,
): TemplateResult {
  const { game, playback } = session;
  // A button that cannot act stays focusable, so that undoing the last move does not drop the keyboard's focus.
  const button = (
    name: TextName,
    picture: IconName,
    isEnabled: boolean,
    action: () => unknown,
  ): TemplateResult =>
    html`<button
      type="button"
      part="button ${name}"
      aria-disabled=${!isEnabled}
      @click=${() => isEnabled && action()}
    >
      ${icon(picture)}<span>${say(name)}</span>
    </button>`;
  return html`<div class="controls" part="controls">
    ${[
      button('undo', 'undo', game.moves > 0, () => session.undo()),
      button('redo', 'redo', game.canRedo, () => session.redo()),
      button('reset', 'reset', game.moves > 0, () => session.reset()),
      playback.hasMoves
        ? button('step', 'step', true, () => session.step())
        : button('hint', 'hint', !game.isSolved, () => session.hint()),
      playback.isRunning
        ? button('pause', 'pause', true, () => session.pause())
        : button(playback.hasMoves ? 'resume' : 'solution', 'solution', !game.isSolved, () =>
            session.showSolution(),
          ),
    ]}
  </div>`;
}

/** With nothing to show, `view` names the puzzle whose instructions stand there instead. */
export function renderMessage<State, Move extends string>(
  { message }: Session<State, Move>,
  view: 'toy' | 'maze' | undefined,
  say: Say,
): TemplateResult {
  const hasRoom = view && (!message || message.tone === 'unseen');
  // A new element for each message makes a screen reader repeat one that comes twice.
  const spoken = keyed(
    message,
    message ? html`<span class=${message.tone}>${message.text(say)}</span>` : nothing,
  );
  return html`<p class="message" part="message">
    <span role="status">${spoken}</span>
    ${hasRoom ? html`<span class="help">${say(`${view}Help`)}</span><span class="keys">${say(`${view}Keys`)}</span>` : nothing}
  </p>`;
}
