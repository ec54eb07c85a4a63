import type { Difficulties, MoveRange, PuzzlePackage, Size } from '@puzzles/grid';
import { byId, onSubmit } from '../page';

const ANY = 'any level';

const sizes = byId<HTMLSelectElement>('size');
const difficulties = byId<HTMLSelectElement>('difficulty');

const nameOf = ({ width, height }: Size): string => `${width}x${height}`;

export function isStandard(puzzle: PuzzlePackage, size: Size): boolean {
  return nameOf(size) === nameOf(puzzle.sizes.standard);
}

/** Sets the picker to the level on the table, whose difficulty is unknown until `showDifficulty`. */
export function offerPicker(
  puzzle: PuzzlePackage,
  current: Size,
  choose: (request: { size: Size; moves: MoveRange | undefined }) => void,
): void {
  const all = allSizes(puzzle);
  sizes.replaceChildren(...all.map((size) => new Option(nameOf(size))));
  sizes.value = nameOf(current);
  difficulties.replaceChildren(...[ANY, ...Object.keys(puzzle.difficulties)].map((name) => new Option(name)));
  // The named ranges are those of the standard size.
  difficulties.disabled = !isStandard(puzzle, current);

  const request = (): void => {
    const size = all[sizes.selectedIndex]!;
    const moves = puzzle.difficulties[difficulties.value as keyof Difficulties];
    choose({ size, moves: isStandard(puzzle, size) ? moves : undefined });
  };
  byId('picker').onchange = request;
  onSubmit('picker', request);
}

export function showDifficulty(puzzle: PuzzlePackage, par: number | undefined): void {
  if (par === undefined || difficulties.disabled) return;
  const named = Object.entries(puzzle.difficulties).find(([, [min, max]]) => par >= min && par <= max);
  difficulties.value = named?.[0] ?? ANY;
}

function allSizes({ sizes: { min, max } }: PuzzlePackage): Size[] {
  const all = [];
  for (let width = min.width; width <= max.width; width++) {
    for (let height = min.height; height <= max.height; height++) all.push({ width, height });
  }
  return all;
}
