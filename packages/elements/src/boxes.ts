import type { Box } from '@puzzles/grid';

export function middleOf({ left, top, width, height }: Box): [x: number, y: number] {
  return [left + width / 2, top + height / 2];
}

/** A box scaled around its middle, then shifted by multiples of its old size. */
export function adjusted(box: Box, across: number, down: number, shiftX = 0, shiftY = 0): Box {
  return {
    left: box.left + box.width * ((1 - across) / 2 + shiftX),
    top: box.top + box.height * ((1 - down) / 2 + shiftY),
    width: box.width * across,
    height: box.height * down,
  };
}

/** Percentages follow the picture through any resizing. Set through the `style` property, they pass any CSP. */
export function styleOf({ left, top, width, height }: Box): string {
  return `left:${100 * left}%;top:${100 * top}%;width:${100 * width}%;height:${100 * height}%`;
}
