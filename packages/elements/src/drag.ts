import { shifted } from './motion';

/** A finger wobbles this far in a tap. */
const TAP_SLOP_PX = 8;

/** A pointer that went down on a piece. Once it moves, a copy of the piece follows it. */
export class Drag {
  private ghost: SVGGElement | undefined;

  constructor(
    private readonly down: PointerEvent,
    private readonly picture: SVGSVGElement,
    private readonly piece: SVGGElement,
  ) {}

  get hasBegun(): boolean {
    return this.ghost !== undefined;
  }

  owns(event: PointerEvent): boolean {
    return event.pointerId === this.down.pointerId;
  }

  follow(event: PointerEvent): void {
    const distance = Math.hypot(event.clientX - this.down.clientX, event.clientY - this.down.clientY);
    if (!this.ghost && distance < TAP_SLOP_PX) return;
    this.ghost ??= this.picture.appendChild(this.piece.cloneNode(true) as SVGGElement);
    this.piece.style.opacity = '0.35';
    this.ghost.style.transform = shifted(this.picture, ...this.offsetTo(event));
  }

  /** How far the pointer has gone, in fractions of the picture, measured afresh because the page may have moved. */
  offsetTo(event: PointerEvent): [x: number, y: number] {
    const { width, height } = this.picture.getBoundingClientRect();
    return [(event.clientX - this.down.clientX) / width, (event.clientY - this.down.clientY) / height];
  }

  end(): void {
    this.ghost?.remove();
    this.piece.style.opacity = '';
  }
}
