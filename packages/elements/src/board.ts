import { sameCell, type Box, type Cell } from '@puzzles/grid';
import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { middleOf, styleOf } from './boxes';
import { cursorStops, stopAt } from './cursor';
import { Drag } from './drag';
import { icon } from './icons';
import type { Say } from './texts';
import type { View, Zone } from './view';

/** What the board asks of its element. */
export interface BoardHost<Move> {
  tryMoves(moves: Move[]): void;
  announce(text: string): void;
  requestUpdate(): void;
}

export interface Scene<State> {
  readonly state: State;
  readonly isPlayable: boolean;
  /** The piece that a hint moves, and where to. */
  readonly hinted: readonly Cell[];
  readonly say: Say;
}

const CURSOR_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const TAP_KEYS = ['Enter', ' ', 'ArrowUp', 'ArrowDown'];

/** The picture with its zones over it. Turns taps, drags and keys into moves to try. */
export class Board<State, Move extends string> {
  private scene: Scene<State> | undefined;
  private picked: Cell | undefined;
  private cursorColumn = 0;
  private drag: { readonly gesture: Drag; readonly from: Cell } | undefined;
  private wasDragged = false;

  constructor(
    private readonly view: View<State, Move>,
    private readonly host: BoardHost<Move>,
  ) {}

  render(scene: Scene<State>): TemplateResult {
    const { state, isPlayable, hinted, say } = scene;
    if (state !== this.scene?.state || !isPlayable) this.letGo();
    this.scene = scene;
    const { view, selected } = this;
    const zones = this.zones();
    const mark = (name: string, box: Box | undefined, content: unknown = nothing): unknown =>
      box ? html`<span class="mark ${name}" part=${name} .style=${styleOf(box)}>${content}</span>` : nothing;
    const ring = (name: string, cell: Cell | undefined): unknown =>
      mark(name, cell && view.cellBox(state, cell));
    const keys = isPlayable ? say(`${view.name}Keys`) : '';
    return html`<div
      class="board ${view.name}"
      part="board"
      role=${isPlayable ? 'application' : 'group'}
      tabindex=${isPlayable ? 0 : -1}
      aria-label=${say(view.name)}
      aria-description="${view.describeBoard(state, say)} ${keys}"
      @pointermove=${this.onPointerMove}
      @pointerup=${this.onPointerUp}
      @pointercancel=${this.onPointerCancel}
    >
      ${unsafeHTML(view.draw(state, say))} ${zones.map((zone) => this.renderZone(zone))}
      ${zones.map(({ badge }) => badge && mark(`badge ${badge.icon}`, badge.box, icon(badge.icon)))}
      ${hinted.map((cell) => ring('hinted', cell))} ${ring('selected', isPlayable ? selected : undefined)}
      ${ring('cursor', view.keyMove ? undefined : stopAt(cursorStops(zones, selected), this.cursorColumn)?.cell)}
    </div>`;
  }

  private renderZone(zone: Zone<Move>): TemplateResult {
    return html`<div
      class="zone ${zone.drags ? 'drags' : ''}"
      role=${zone.label ? 'button' : nothing}
      aria-label=${zone.label ?? nothing}
      .style=${styleOf(zone.box)}
      @pointerdown=${(event: PointerEvent) => this.onPointerDown(event, zone)}
      @click=${() => !this.wasDragged && this.tap(zone)}
    ></div>`;
  }

  private get selected(): Cell | undefined {
    return this.view.heldPiece(this.scene!.state) ?? this.picked;
  }

  private zones(): Zone<Move>[] {
    const { state, isPlayable, say } = this.scene!;
    return isPlayable ? this.view.zones(state, this.selected, say) : [];
  }

  private tap({ cell, moves }: Zone<Move>): void {
    this.cursorColumn = cell.column;
    if (moves) return this.host.tryMoves(moves);
    this.picked = this.picked && sameCell(this.picked, cell) ? undefined : cell;
    this.host.requestUpdate();
  }

  private letGo(): void {
    this.drag?.gesture.end();
    this.drag = this.picked = undefined;
  }

  /** Hears every key in the element, so that an arrow key after a button leads back to the board. */
  readonly onKey = (event: KeyboardEvent): void => {
    if (!this.scene?.isPlayable || event.ctrlKey || event.altKey || event.metaKey) return;
    const board = (event.currentTarget as Element).querySelector<HTMLElement>('.board');
    if (event.target !== board && !event.key.startsWith('Arrow')) return;
    board?.focus({ preventScroll: true });
    const move = this.view.keyMove?.(event.key, event.shiftKey);
    if (move) this.host.tryMoves([move]);
    else if (this.view.keyMove || !this.moveCursor(event.key)) return;
    event.preventDefault();
    this.host.requestUpdate();
  };

  /** Returns whether the key was one of the cursor's. */
  private moveCursor(key: string): boolean {
    const stops = cursorStops(this.zones(), this.selected);
    const current = stopAt(stops, this.cursorColumn);
    if (!current) return false;
    const next = stops[stops.indexOf(current) + (CURSOR_STEPS[key] ?? NaN)];
    if (next) {
      this.cursorColumn = next.cell.column;
      this.host.announce(next.label!);
    } else if (TAP_KEYS.includes(key)) this.tap(current);
    else if (key === 'Escape' && this.picked) this.letGo();
    else return key in CURSOR_STEPS;
    return true;
  }

  private onPointerDown(event: PointerEvent, { cell, drags }: Zone<Move>): void {
    if (!event.isPrimary || event.button !== 0) return;
    this.drag?.gesture.end();
    this.wasDragged = false;
    const picture = (event.target as Element).parentElement!.querySelector('svg')!;
    this.drag = drags
      ? { gesture: new Drag(event, picture, picture.querySelector(drags)!), from: cell }
      : undefined;
  }

  private readonly onPointerMove = (event: PointerEvent): void => {
    if (!this.drag?.gesture.owns(event)) return;
    // The button came up outside the board before the drag began.
    if (event.buttons === 0) return this.onPointerCancel();
    this.drag.gesture.follow(event);
    if (this.wasDragged || !this.drag.gesture.hasBegun) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.wasDragged = true;
    if (!this.view.keyMove) this.picked = this.drag.from;
    this.host.requestUpdate();
  };

  private readonly onPointerUp = (event: PointerEvent): void => {
    if (!this.drag?.gesture.owns(event)) return;
    const { gesture, from } = this.drag;
    this.drag = undefined;
    if (!gesture.hasBegun) return;
    gesture.end();
    this.picked = undefined;
    this.host.requestUpdate();
    // A screen reader's next click comes with no pointer event to clear the flag.
    requestAnimationFrame(() => (this.wasDragged = false));
    const { state } = this.scene!;
    const [[startX, startY], [across, down]] = [
      middleOf(this.view.cellBox(state, from)),
      gesture.offsetTo(event),
    ];
    const [x, y] = [startX + across, startY + down];
    if (Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < 0.6)
      this.host.tryMoves(this.view.drop(state, from, x, y));
  };

  private readonly onPointerCancel = (): void => {
    this.letGo();
    this.host.requestUpdate();
  };
}
