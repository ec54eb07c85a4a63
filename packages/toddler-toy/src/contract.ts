// Nothing imports this file. It is here for the compiler to check the package against the contracts.
import type { PicturePackage, PuzzlePackage } from '@puzzles/grid';
import * as puzzle from './index';
import * as picture from './svg';

void (puzzle satisfies PuzzlePackage<puzzle.State, puzzle.Move>);
void (picture satisfies PicturePackage<puzzle.State, picture.Colours>);

// Code for either puzzle must be able to hold it too.
void (puzzle satisfies PuzzlePackage);
void (picture satisfies PicturePackage);
