// The line `size 5x3`, which stands above every puzzle that is not of the standard size.
import type { Size, Sizes } from '../size';
import { formatSize, sameSize } from './size';

const SIZE_LINE = /^[^\p{L}\d]*size[\s"':=*]*(\d{1,9})\s*[x×]\s*(\d{1,9})(?!\d)/iu;

/** The size that a line starts by naming, and the line with spaces in its place. */
export function readSizeLine(text: string): { size: Size; rest: string } | undefined {
  const [found, width, height] = SIZE_LINE.exec(text) ?? [];
  if (found === undefined) return undefined;
  return {
    size: { width: Number(width), height: Number(height) },
    rest: text.slice(found.length).padStart(text.length),
  };
}

export function withSizeLine({ standard }: Sizes, size: Size, text: string): string {
  return sameSize(size, standard) ? text : `size ${formatSize(size)}\n${text}`;
}

/** Every size that a puzzle has, smallest first. */
export function allSizes({ min, max }: Sizes): Size[] {
  const all: Size[] = [];
  for (let width = min.width; width <= max.width; width++) {
    for (let height = min.height; height <= max.height; height++) all.push({ width, height });
  }
  return all;
}

export function sizeRange({ min, max }: Sizes): string {
  return `a size from ${formatSize(min)} to ${formatSize(max)}`;
}
