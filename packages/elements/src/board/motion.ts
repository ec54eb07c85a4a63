import { middleOf } from '../boxes';
import type { Journey } from '../session/trace';

export function animateJourney(picture: SVGSVGElement, { piece, boxes }: Journey, moveMs: number): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const [endX, endY] = middleOf(boxes.at(-1)!);
  const frames = boxes.map(middleOf).map(([x, y]) => ({ transform: shifted(picture, x - endX, y - endY) }));
  picture
    .querySelector(piece)
    ?.animate(frames, { duration: moveMs * (boxes.length - 1) + 60, easing: 'ease-in-out' });
}

/** A CSS transform that shifts a piece by fractions of the picture. */
export function shifted(picture: SVGSVGElement, x: number, y: number): string {
  const { width, height } = picture.viewBox.baseVal;
  return `translate(${x * width}px, ${y * height}px)`;
}
