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

/** The smallest box around two. */
export function spanning(a: Box, b: Box): Box {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  const width = Math.max(a.left + a.width, b.left + b.width) - left;
  return { left, top, width, height: Math.max(a.top + a.height, b.top + b.height) - top };
}
