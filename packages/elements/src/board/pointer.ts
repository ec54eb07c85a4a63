import type { Intent, Zone } from '../view';
import { Ghost } from './ghost';

/** A press that stays this near its start is no drag. */
const DRAG_PX = 12;
/** A press that ends this near its start is a tap, unless it made sense as a drag. */
const WOBBLE_PX = 22;
/** Two taps this close in time are one double tap, and a click this soon after a press belongs to it. */
const DOUBLE_TAP_MS = 450;

export interface PointerHost<Move> {
  perform(intent: Intent<Move>): void;
  /** Returns whether the press was used up in stopping a solution. */
  interrupt(): boolean;
  /** A hint comes only when asked for, so a tap on it is never the rest of a double tap. */
  showsHint(): boolean;
}

interface Press<Move> {
  readonly down: PointerEvent;
  readonly zone: Zone<Move>;
  readonly picture: SVGSVGElement;
  isDrag?: boolean;
  ghost?: Ghost;
}

const distance = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Tells taps from drags, and hands on what each means in the zone where it began. */
export class Pointer<Move> {
  private press: Press<Move> | undefined;
  private lastUp: PointerEvent | undefined;
  /** The last press that changed what lies under the finger. */
  private lastChange: PointerEvent | undefined;

  constructor(private readonly host: PointerHost<Move>) {}

  down(event: PointerEvent, zone: Zone<Move> | undefined): void {
    if (!event.isPrimary || event.button !== 0) return;
    this.forget();
    if (this.host.interrupt()) this.lastChange = event;
    else if (zone) {
      const board = event.currentTarget as Element;
      this.press = { down: event, zone, picture: board.querySelector('svg')! };
      if (event.isTrusted) board.setPointerCapture(event.pointerId);
    }
  }

  readonly move = (event: PointerEvent): void => {
    const press = this.pressOf(event);
    const drag = press?.zone.drag;
    if (!drag) return;
    if (!press.isDrag && distance(event, press.down) > DRAG_PX) {
      press.isDrag = true;
      if (drag.piece) press.ghost = new Ghost(press.picture, press.picture.querySelector(drag.piece)!);
      if (drag.begin) this.host.perform(drag.begin);
    }
    press.ghost?.shift(...offsetOf(press, event));
  };

  readonly up = (event: PointerEvent): void => {
    this.lastUp = event;
    const press = this.pressOf(event);
    if (!press) return;
    this.forget();
    const length = distance(event, press.down);
    const dropped = length > DRAG_PX ? press.zone.drag?.drop(...offsetOf(press, event)) : undefined;
    const isWobble = length <= WOBBLE_PX && !dropped?.moves;
    if (isWobble) this.tap(press, event);
    else if (dropped ?? press.isDrag) this.host.perform(dropped ?? {});
  };

  /** The browser has taken the touch for scrolling. */
  readonly cancel = (event: PointerEvent): void => {
    const press = this.pressOf(event);
    if (press) this.forget();
    if (press?.isDrag) this.host.perform({});
  };

  /** Screen readers and scripts click without pressing. */
  click(event: MouseEvent, zone: Zone<Move> | undefined): void {
    const endsPress =
      event.detail > 0 && this.lastUp && event.timeStamp - this.lastUp.timeStamp < DOUBLE_TAP_MS;
    if (zone && !endsPress) this.host.perform(zone.tap);
  }

  /** Drops the press, which was for a position that is gone. */
  forget(): void {
    this.press?.ghost?.remove();
    this.press = undefined;
  }

  private tap({ down, zone }: Press<Move>, up: PointerEvent): void {
    const last = this.host.showsHint() ? undefined : this.lastChange;
    if (last && down.timeStamp - last.timeStamp < DOUBLE_TAP_MS && distance(down, last) <= DRAG_PX) return;
    this.lastChange = zone.tap.moves && up;
    this.host.perform(zone.tap);
  }

  private pressOf(event: PointerEvent): Press<Move> | undefined {
    return this.press?.down.pointerId === event.pointerId ? this.press : undefined;
  }
}

/** In fractions of the picture, which is measured afresh because the page may have moved. */
function offsetOf({ down, picture }: Press<unknown>, event: PointerEvent): [across: number, down: number] {
  const { width, height } = picture.getBoundingClientRect();
  return [(event.clientX - down.clientX) / width, (event.clientY - down.clientY) / height];
}
