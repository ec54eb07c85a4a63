import { html, type TemplateResult } from 'lit';
import { icon, type IconName } from '../icons';
import type { Session } from '../session/session';
import { phrase, type commonTexts } from '../texts/english';
import type { Say } from '../texts/wording';

export function renderControls<State, Move extends string>(
  session: Session<State, Move>,
  say: Say,
): TemplateResult {
  const { game, help } = session;
  const { hasMoves, isRunning } = help.playback;
  // A button that cannot act stays focusable, so that undoing the last move does not drop the keyboard's focus.
  // Safari focuses a clicked button only if it has a tabindex.
  const button = (
    name: keyof typeof commonTexts,
    picture: IconName,
    isEnabled: boolean,
    action: () => unknown,
  ): TemplateResult =>
    html`<button
      type="button"
      tabindex="0"
      part="button ${name}"
      aria-disabled=${!isEnabled}
      @click=${() => isEnabled && action()}
    >
      ${icon(picture)}<span>${say(phrase(name))}</span>
    </button>`;
  // Always five, so that none moves away from under a finger. A solution's moves leave nothing to redo.
  const buttons = [
    button('undo', 'undo', game.canUndo, game.undo),
    hasMoves
      ? button('step', 'step', true, () => session.askForHelp().step())
      : button('redo', 'redo', game.canRedo, game.redo),
    button('reset', 'reset', game.canUndo, () => session.reset()),
    button('hint', 'hint', !game.isSolved, () => session.askForHelp().hint()),
    isRunning
      ? button('pause', 'pause', true, () => help.pause())
      : button(hasMoves ? 'resume' : 'solution', 'solution', !game.isSolved, () =>
          session.askForHelp().showSolution(),
        ),
  ];
  return html`<div class="controls" part="controls">${buttons}</div>`;
}
