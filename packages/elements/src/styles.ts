import { css } from 'lit';

export const styles = css`
  :host {
    --accent: var(--puzzle-accent, light-dark(#1d55c4, #8fb8ff));
    --danger: var(--puzzle-danger, light-dark(#b3261e, #ffb0a8));
    --success: var(--puzzle-success, light-dark(#176b37, #86dfa4));
    display: inline-block;
    vertical-align: top;
    width: fit-content;
    font-family: var(--puzzle-font, system-ui, sans-serif);
    line-height: 1.35;
  }
  /* Asks for 28rem and yields to any narrower container. A plain width would overflow grids and floats. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 28rem);
  }
  .frame {
    container-type: inline-size;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  .stage,
  .board {
    position: relative;
  }
  .board {
    border-radius: 5cqw;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .board > svg {
    display: block;
    width: 100%;
    height: auto;
  }
  .zone,
  .mark {
    position: absolute;
  }
  .zone {
    touch-action: manipulation;
  }
  .zone[role] {
    cursor: pointer;
  }
  .zone.drags {
    cursor: grab;
    touch-action: none;
  }
  .mark {
    display: flex;
    justify-content: center;
    border-radius: 50%;
    pointer-events: none;
  }
  .maze .mark {
    border-radius: 10%;
  }
  .icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .badge .icon {
    height: 100%;
    border-radius: 50%;
    background: #12314f;
    color: #fff;
    stroke-width: 2.6;
    box-shadow:
      0 0 0 0.5cqw #fff,
      0 0.6cqw 1.2cqw #0006;
  }
  .badge.walk .icon {
    padding: 0.5cqw;
    background: #fff;
    color: #12314f;
    stroke-width: 4.6;
    box-shadow: 0 0 0 0.5cqw #12314f;
  }
  .badge.place .icon {
    scale: 0.8;
    border: 0.6cqw dashed #fff;
    background: #fff2;
    stroke-width: 6;
    box-shadow: none;
  }
  .selected {
    box-shadow:
      0 0 0 0.6cqw #fff,
      0 0 2.5cqw 1cqw #fffa;
  }
  .hinted {
    border: 0.9cqw solid #ffe14d;
    box-shadow:
      0 0 0 0.4cqw #3a2a00,
      inset 0 0 0 0.4cqw #3a2a00;
  }
  .toy .hinted {
    scale: 1.2;
  }
  .hinted + .hinted {
    border-style: dashed;
    background: #ffe14d40;
    box-shadow: none;
  }
  .board:focus-visible .cursor {
    box-shadow:
      0 0 0 0.7cqw #fff,
      0 0 0 1.5cqw #12314f;
  }

  .counter {
    display: flex;
    justify-content: space-between;
    margin: 0.6em 0.25em 0;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .controls {
    display: flex;
    gap: 1.5cqw;
    margin-top: 0.5em;
  }
  button {
    flex: 1;
    display: grid;
    justify-items: center;
    gap: 0.15em;
    min-width: 0;
    padding: 0.55em 0;
    border: 1px solid color-mix(in srgb, currentColor 22%, transparent);
    border-radius: var(--puzzle-radius, 0.8em);
    background: color-mix(in srgb, currentColor 6%, transparent);
    color: inherit;
    font: inherit;
    font-size: clamp(0.68em, 3.2cqw, 0.85em);
    overflow-wrap: anywhere;
    cursor: pointer;
    touch-action: manipulation;
  }
  button .icon {
    width: 1.7em;
    color: var(--accent);
  }
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    button[aria-disabled='false']:hover {
      background: color-mix(in srgb, var(--accent) 16%, transparent);
    }
  }

  .message {
    min-height: 2.7em;
    margin: 0.6em 0.25em 0;
    font-size: 0.92em;
    overflow-wrap: anywhere;
  }
  :host([readonly]) .message {
    min-height: 0;
  }
  .refusal,
  .error {
    color: var(--danger);
  }
  .success {
    color: var(--success);
    font-size: 1.15em;
    font-weight: 700;
  }
  .error {
    margin: 0;
    padding: 0.8em 1em;
    border: 2px solid;
    border-radius: var(--puzzle-radius, 0.8em);
    overflow-wrap: anywhere;
  }
  .keys,
  .stage:has(.board:focus-visible) ~ .message .help {
    display: none;
  }
  .stage:has(.board:focus-visible) ~ .message .keys {
    display: inline;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    inset: 42% auto auto 49%;
    width: 2.4cqw;
    height: 4cqw;
    border-radius: 0.6cqw;
    background: hsl(var(--hue) 90% 58%);
    opacity: 0;
  }
  @media (prefers-reduced-motion: no-preference) {
    .confetti i {
      animation: burst 1.5s 0.35s cubic-bezier(0.1, 0.7, 0.3, 1);
    }
    .badge {
      animation: appear 0.3s;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes burst {
    from {
      opacity: 1;
      transform: rotate(var(--turn)) translateY(0) rotate(0);
    }
    85% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateY(var(--reach)) rotate(500deg);
    }
  }
`;
