import { tag } from '@puzzles/grid/internal';
import type { Colours } from './colours';

// A ring, a star, a triangle and a square tell the pegs apart without their colours.
const MARKS = [
  'M0-9a9 9 0 1 0 .01 0zM0-4.5a4.5 4.5 0 1 1-.01 0z',
  'M0-11l3 7 7.5.6-5.7 5L6.5 9 0 5-6.5 9l1.7-7.4-5.7-5L-3-4z',
  'M0-10.5L9.5 6.5h-19z',
  'M-7-7H7V7H-7z',
];

/** A peg around the origin. */
export function drawPeg(peg: string, colours: Colours): string {
  const fill = colours[`peg${peg}` as keyof Colours];
  return [
    tag('circle', { r: 18, cy: 2, fill: '#000', opacity: 0.3 }),
    tag('circle', { r: 18, fill }),
    tag('circle', { r: 17, fill: 'none', stroke: '#000', 'stroke-width': 2, opacity: 0.16 }),
    tag('path', {
      d: 'M-13-5A14 14 0 0 1-5-13',
      fill: 'none',
      stroke: '#fff',
      'stroke-width': 2,
      'stroke-linecap': 'round',
      opacity: 0.5,
    }),
    tag('path', { d: MARKS[Number(peg)]!, fill: colours.mark }),
  ].join('');
}
