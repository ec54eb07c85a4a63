// A tap on a tile walks, and a tap on an arrow slides. Only a hint makes a tile itself slide, while it rings it.
import { sameCell, step, type Action, type Box, type Cell } from '@puzzles/grid';
import type { Move } from '@puzzles/tile-maze';
import { cellBox } from '@puzzles/tile-maze/svg';
import { adjusted, middleOf } from '../../boxes';
import type { Drag, Intent, Zone } from '../../view';
import { dropPoint, nearest, pieceAt } from '../pieces';
import {
  directionOf,
  DIRECTIONS,
  EXIT,
  headingOf,
  isSlide,
  isWater,
  placesOf,
  slideOf,
  walkMove,
  walkTo,
  type MazeScene,
} from './board';
import { whyFixed, whyUnreachable } from './refusals';
import { describeAction, describePlace, phrase } from './words';

/** In tiles: a push this long is meant, however short of the next place it ends. */
const FLICK = 0.17;

export function zones(scene: MazeScene): Zone<Move>[] {
  const slides = scene.actions.filter(({ moves }) => isSlide(moves[0]));
  return [
    ...placesOf(scene.state).map((place) => placeZone(scene, place)),
    ...slides.map((slide) => arrowZone(scene, slide)),
  ];
}

export function walking(scene: MazeScene, place: Cell): Intent<Move> {
  const walk = walkTo(scene, place);
  if (walk) return { moves: walk.moves };
  if (sameCell(place, scene.state.player)) return { remark: describePlace(scene, place) };
  return { refusal: whyUnreachable(scene, place) };
}

function placeZone(scene: MazeScene, place: Cell): Zone<Move> {
  const { state, hinted } = scene;
  const box = cellBox(state, place);
  const isTile = !sameCell(place, EXIT) && !isWater(state, place);
  const drag = sameCell(place, state.player)
    ? playerDrag(scene)
    : isTile
      ? tileDrag(scene, place)
      : undefined;
  if (hinted && isSlide(hinted.moves[0]) && [hinted.from, hinted.to].some((cell) => sameCell(cell, place))) {
    return { box, drag, tap: { moves: hinted.moves } };
  }
  const tap = walking(scene, place);
  if (tap.refusal && slideOf(scene, place)) {
    return { box, drag, tap: { refusal: { ...tap.refusal, advice: phrase('slideAdvice') } } };
  }
  const walk = walkTo(scene, place);
  const badge = walk && ({ icon: 'walk', box: adjusted(box, 1, 0.33) } as const);
  return { box, drag, tap, badge, label: walk && describeAction(state, walk) };
}

/** The arrow floats in the water beside its tile, where it hides no path. */
function arrowZone(scene: MazeScene, slide: Action<Move>): Zone<Move> {
  const direction = directionOf(slide.moves[0]!);
  const { row, column } = step({ row: 0, column: 0 }, direction);
  const inWater = (size: number): Box =>
    adjusted(cellBox(scene.state, slide.from), size, size, 0.68 * column, 0.68 * row);
  return {
    box: inWater(0.46),
    tap: { moves: slide.moves },
    label: describeAction(scene.state, slide),
    badge: { icon: direction, box: inWater(0.3) },
    drag: tileDrag(scene, slide.from),
  };
}

/** Only the direction of a push counts, so a flick and an overshoot both slide. */
function tileDrag(scene: MazeScene, tile: Cell): Drag<Move> {
  const { width, height } = cellBox(scene.state, tile);
  const slide = slideOf(scene, tile);
  return {
    piece: slide && pieceAt('tile', tile),
    drop(across, down) {
      if (Math.hypot(across / width, down / height) < FLICK) return undefined;
      const heading = headingOf(across / width, down / height);
      if (slide && heading === directionOf(slide.moves[0]!)) return { moves: slide.moves };
      return { refusal: whyFixed(scene.state, tile, heading) };
    },
  };
}

function playerDrag(scene: MazeScene): Drag<Move> {
  const { state } = scene;
  const box = cellBox(state, state.player);
  return {
    piece: pieceAt('player', state.player),
    drop(across, down) {
      const point = dropPoint(box, across, down);
      if (!point) return undefined;
      const place = nearest(placesOf(state), (cell) => {
        const [x, y] = middleOf(cellBox(state, cell));
        return Math.hypot((x - point[0]) / box.width, (y - point[1]) / box.height);
      });
      if (sameCell(place, state.player)) {
        const isFlick = Math.hypot(across / box.width, down / box.height) >= 2 * FLICK;
        return isFlick ? { moves: [walkMove(headingOf(across / box.width, down / box.height))] } : undefined;
      }
      const side = DIRECTIONS.find((way) => sameCell(step(state.player, way), place));
      return side && isWater(state, place)
        ? { refusal: whyFixed(state, state.player, side) }
        : walking(scene, place);
    },
  };
}
