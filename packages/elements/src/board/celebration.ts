import { html, type TemplateResult } from 'lit';

const SCRAPS = 28;

/** Confetti that bursts once from the middle of the board. The style sheet moves it. */
export function renderCelebration(): TemplateResult {
  const scraps = Array.from({ length: SCRAPS }, (_, i) => {
    const style = `--turn:${(i * 360) / SCRAPS}deg;--reach:${22 + ((i * 37) % 26)}cqw;--hue:${i * 47}`;
    return html`<i .style=${style}></i>`;
  });
  return html`<div class="confetti" part="confetti">${scraps}</div>`;
}
