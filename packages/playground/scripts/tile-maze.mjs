// The maze's campaign. `pick.mjs` says what a lesson's fields mean.
const isSlide = (move) => move.startsWith('T');
const same = (a, b) => a.row === b.row && a.column === b.column;
const isOnBridge = ({ board, player }) => board[3 * player.row + 1]?.[3 * player.column + 1] === '=';
const slidesOf = ({ turns }) => turns.filter(({ moves }) => isSlide(moves[0]));
const walksOf = ({ turns }) => turns.filter(({ moves }) => !isSlide(moves[0]));
const statesOf = ({ start, turns }) => [
  start,
  ...turns.flatMap(({ steps }) => steps.map(({ state }) => state)),
];

/** The answer as one letter a move: T for a slide, P for a step. */
const goes =
  (pattern) =>
  ({ moves }) =>
    pattern.test(moves.map((move) => move[0]).join(''));
const not = (test) => (course) => !test(course);
const slides =
  (min, max = min) =>
  (course) =>
    slidesOf(course).length >= min && slidesOf(course).length <= max;
const walks = (min) => (course) => walksOf(course).length >= min;
const startsOnBridge = ({ start }) => isOnBridge(start);
const startsAtExit = ({ start }) => same(start.player, { row: 0, column: 0 });
const waterAtExit = ({ start }) => start.board[0][0] === '~';
const slidesStartTile = (course) => slidesOf(course).some(({ from }) => same(from, course.start.player));
const floorsOf = (course) =>
  statesOf(course)
    .slice(0, -1)
    .map((state) => Number(isOnBridge(state)))
    .join('');
const walksSandThenBridge = (course) => /^00+1/.test(floorsOf(course));
const goesOverBridge = (course) => /01+0/.test(floorsOf(course));
const walksStairsToStairs = (course) =>
  walksOf(course).some(({ before, steps }) =>
    steps.some(({ from, to }) => {
      const side = (a, b) => before.board[2 * a.row + b.row + 1]?.[2 * a.column + b.column + 1];
      return side(from, to) === '+' && side(to, from) === '+';
    }),
  );

// prettier-ignore
export const plan = {
  'First steps': [
    { title: 'The way out', size: '2x2', moves: [2, 3], shows: [slides(0)],
      lesson: 'You are the red face, and the flag is the way out. Tap the footprints there.' },
    { title: 'Stairs', size: '3x2', moves: [3, 5], shows: [slides(0), walksSandThenBridge],
      lesson: 'Sand is on the ground, and wooden bridges are above it. Only stairs join the two.' },
    { title: 'Mind the gap', size: '2x2', moves: 3, shows: [goes(/^TP+$/)],
      lesson: 'A tile beside the water can slide into it. Tap an arrow to mend the path.' },
    { title: 'Two slides', size: '3x2', moves: [4, 5], shows: [goes(/^TTP+$/)],
      lesson: 'Each slide leaves new water behind, and another tile can follow.' },
    { title: 'Step off', size: '2x3', moves: [4, 7], shows: [goes(/^P+T+P+$/), slides(1, 2), not(startsOnBridge), slidesStartTile],
      lesson: 'The tile that you stand on cannot slide. Step off it first.' },
    { title: 'Come down', size: '3x2', moves: [4, 7], shows: [goes(/^P+T+P+$/), slides(1, 2), startsOnBridge],
      lesson: 'Nothing slides while you are on a bridge. Take the stairs down to the sand.' },
  ],
  'Moving the water': [
    { title: 'Merry-go-round', size: '3x2', moves: [6, 8], shows: [goes(/^T{4,}P+$/)],
      lesson: 'Lead the water round in a circle, and the tiles on it take turns.' },
    { title: 'The missing corner', size: '2x3', moves: [6, 9], shows: [waterAtExit, slides(3, 5)],
      lesson: 'The exit is at bridge height. The corner needs a bridge or stairs that lead to the left.' },
    { title: 'Halfway', size: '3x2', moves: [7, 11], shows: [goes(/^T+P+T+P+$/), slides(3, 6)],
      lesson: 'The whole way cannot always be built at once. Slide, walk a little, and slide again.' },
    { title: 'Stairs to stairs', size: '3x3', moves: [5, 7], shows: [walksStairsToStairs, slides(1, 4)],
      lesson: 'Two stairs that face each other take you up and straight down again.' },
    { title: 'Over the bridge', size: '3x3', moves: [7, 11], shows: [goesOverBridge],
      lesson: 'A bridge can also carry you from one patch of sand to another.' },
    { title: 'So near', size: '3x3', moves: [8, 14], shows: [startsAtExit],
      lesson: 'You start beside the exit, on the wrong tile. The way out leads away first.' },
  ],
  'The classic pond': [
    { title: 'Spare tiles', size: '3x3', moves: [8, 10], shows: [slides(4, 5)],
      lesson: 'Not every tile has to be part of the way. Some only need to make room.' },
    { title: 'Build, then walk', size: '3x3', moves: [10, 12], shows: [goes(/^T+P+$/), slides(6, 9)],
      lesson: 'Plan backwards from the exit. Tiles never turn, so look for those that face the right way.' },
    { title: 'In the way', size: '3x3', moves: [12, 14], shows: [walks(2), slidesStartTile],
      lesson: 'The water cannot pass through your tile. Where you wait matters.' },
    { title: 'Stepping stones', size: '3x3', moves: [15, 17], shows: [walks(3)],
      lesson: 'Cross the pond one tile at a time: fetch a tile, step on it, and fetch the next.' },
    { title: 'Left behind', size: '3x3', moves: [18, 20], shows: [goesOverBridge],
      lesson: 'A tile that you have crossed is free to be used again further on.' },
    { title: 'Detour', size: '3x3', moves: [21, 24], shows: [startsAtExit, walks(3)],
      lesson: 'Leave the corner, rebuild it, and come back.' },
  ],
  'Other ponds': [
    { title: 'The canal', size: '4x2', moves: [14, 18], shows: [walks(3)],
      lesson: 'In a narrow pond you are a dam: the water must pass on your other side.' },
    { title: 'The tower', size: '2x4', moves: [18, 22], shows: [walks(3)],
      lesson: 'Bring the tiles that you will need along with you.' },
    { title: 'Open water', size: '4x3', moves: [10, 13], shows: [slides(5, 9)],
      lesson: 'Many ways lead out of a large pond. Par asks for the shortest.' },
    { title: 'The lake', size: '4x4', moves: [11, 14], shows: [slides(5, 9), walks(2)],
      lesson: 'Ignore most of the lake. Find the few tiles that almost make a way.' },
    { title: 'Tight fit', size: '2x4', moves: [23, 27], shows: [walks(4)],
      lesson: 'A narrow pond leaves few choices. If one move only undoes the last, try another.' },
    { title: 'Long boat', size: '4x2', moves: [28, 34], shows: [walks(4)],
      lesson: 'Tiles that circle keep their order. To change it, lead the water round another way.' },
  ],
  'Deep water': [
    { title: 'Island hopping', size: '3x3', moves: [28, 32], shows: [walks(4)],
      lesson: 'Ask which tiles can join yours at all. That narrows the search.' },
    { title: 'High road', size: '3x3', moves: [34, 38], shows: [startsOnBridge, goesOverBridge],
      lesson: 'You will cross the bridges more than once.' },
    { title: 'Clockwork', size: '3x3', moves: [42, 48], shows: [walks(5)],
      lesson: 'From a corner, you leave the water the most room to circle.' },
    { title: 'Undertow', size: '3x3', moves: [52, 58], shows: [walksStairsToStairs],
      lesson: 'Picture the last position first, then the one from which you can build it.' },
    { title: 'The long way', size: '3x3', moves: [66, 74],
      lesson: 'Undo is free, and every move can be taken back. Explore.' },
    { title: 'The temple', size: '3x3', moves: [90, 100],
      lesson: 'Few mazes take longer than this one. Three stars here are rare.' },
  ],
};
