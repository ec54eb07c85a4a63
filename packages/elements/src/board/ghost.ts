import { shifted } from './motion';

/** A copy of a piece that follows the pointer, while the piece itself fades. */
export class Ghost {
  private readonly copy: SVGGElement;

  constructor(
    private readonly picture: SVGSVGElement,
    private readonly piece: SVGGElement,
  ) {
    this.copy = picture.appendChild(piece.cloneNode(true) as SVGGElement);
    piece.style.opacity = '0.35';
  }

  /** By fractions of the picture. */
  shift(across: number, down: number): void {
    this.copy.style.transform = shifted(this.picture, across, down);
  }

  remove(): void {
    this.copy.remove();
    this.piece.style.opacity = '';
  }
}
