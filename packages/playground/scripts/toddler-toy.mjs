// The toy's campaign. `pick.mjs` says what a lesson's fields mean.
const CORRIDOR_ROW = 1;

const onLedges = ({ board }) =>
  [...board[CORRIDOR_ROW]].filter((cell, i) => i % 2 === 1 && /\d/.test(cell)).length;
const toothAt = ({ column }) => column / 2 - 1;

/** Each tooth's pegs from the bottom up, beside those of its goal. */
function teethOf({ board, goal }) {
  return goal.map((wanted, tooth) => ({
    pegs: board
      .map((row) => row[2 * tooth + 2])
      .filter((cell) => /\d/.test(cell))
      .reverse(),
    wanted: [...wanted].reverse(),
  }));
}

/** How many pegs of each tooth must leave it: the lowest wrong one and all above. */
const depths = (state) =>
  teethOf(state).map(({ pegs, wanted }) => {
    const lowest = pegs.findIndex((peg, i) => peg !== wanted[i]);
    return lowest < 0 ? 0 : pegs.length - lowest;
  });

const not = (test) => (course) => !test(course);
const wrongTeeth =
  (count) =>
  ({ start }) =>
    depths(start).filter(Boolean).length === count;
const digs =
  (depth) =>
  ({ start }) =>
    Math.max(...depths(start)) === depth;
const turns = (count) => (course) => course.turns.length === count;
const ledges =
  (count) =>
  ({ turns }) =>
    turns.some(({ after }) => onLedges(after) >= count);
const stacks = ({ turns }) => turns.some(({ to }) => to.row === CORRIDOR_ROW + 1);
const isSorted = ({ start }) =>
  start.goal.every((pegs, tooth) => [...pegs].every((peg) => peg === String(tooth)));
const isMixed = ({ start }) => start.goal.every((pegs) => new Set(pegs).size > 1);
const borrowsTooth = ({ start, turns }) => turns.some(({ to }) => depths(start)[toothAt(to)] === 0);
const liftsRightPeg = ({ start }) =>
  teethOf(start).some(({ pegs, wanted }, tooth) => depths(start)[tooth] > 0 && pegs.at(-1) === wanted.at(-1));
const endsSwap = ({ start }) =>
  depths(start).every((depth, i, all) => depth > 0 === (i === 0 || i === all.length - 1));
const allBottomsWrong = ({ start }) => depths(start).every((depth) => depth === start.goal[0].length);

// prettier-ignore
export const plan = {
  'Two teeth': [
    { title: 'One peg', size: '2x2', moves: 14, lastTurns: 1, shows: [isSorted],
      lesson: 'Make the pegs match the goal card. Tap the stray peg, then the place where it belongs.' },
    { title: 'Two pegs', size: '2x2', moves: 14, lastTurns: 2, shows: [isSorted],
      lesson: 'Only the top peg of a pile can move. Make room first, then fill it.' },
    { title: 'The swap', size: '2x2', moves: 14, shows: [digs(1), turns(3), ledges(1)],
      lesson: 'To swap two pegs, park one on a ledge: B1, D1 or F1. No peg can pass it there.' },
    { title: 'Buried', size: '2x2', moves: [16, 26], shows: [liftsRightPeg],
      lesson: 'A peg of the right colour must still move if a wrong one lies under it.' },
    { title: 'Upside down', size: '2x2', moves: [16, 36], goal: 'random', shows: [isMixed],
      lesson: 'A goal can mix the colours. The card shows each slot, or tooth, as it must end up.' },
    { title: 'Both ends', size: '2x2', moves: [26, 40], shows: [allBottomsWrong, ledges(1)],
      lesson: 'All four pegs must move. A peg can wait long on an outer ledge, where it blocks nothing.' },
  ],
  'Three teeth': [
    { title: 'Neighbours', size: '3x2', moves: 14, shows: [wrongTeeth(2), digs(1)],
      lesson: 'A tick marks a finished tooth. Only the other two need work.' },
    { title: 'Far apart', size: '3x2', moves: [16, 22], shows: [endsSwap, digs(1)],
      lesson: 'Every cell that a peg travels is a move. Park on the nearest ledge that is not in the way.' },
    { title: 'Round trip', size: '3x2', moves: [18, 26], shows: [wrongTeeth(3), digs(1)],
      lesson: 'Three pegs change places. Park one, and each gap lets the next go home.' },
    { title: 'Through traffic', size: '3x2', moves: [26, 36], shows: [endsSwap, digs(2)],
      lesson: 'Some pegs must cross the whole toy. Clear the ledges on their way before they set out.' },
    { title: 'A guest', size: '3x2', moves: [18, 44], goal: 'random', shows: [wrongTeeth(2), borrowsTooth],
      lesson: 'A finished tooth has room on top. A peg can wait there without blocking the way.' },
    { title: 'Bottoms first', size: '3x2', moves: [36, 46], shows: [allBottomsWrong],
      lesson: 'Every bottom peg is wrong. Empty one tooth, and give it its bottom peg first.' },
  ],
  'Deeper': [
    { title: 'Three deep', size: '2x3', moves: [20, 30], shows: [digs(2)],
      lesson: 'Pegs that are right from the bottom up never need to move.' },
    { title: 'Two ledges', size: '2x3', moves: [30, 46], shows: [digs(3), ledges(2)],
      lesson: 'Digging deep takes several parking places. Fill the far ones first.' },
    { title: 'Piled high', size: '2x3', moves: [38, 60], goal: 'random', shows: [stacks],
      lesson: 'When the ledges run out, use the room on top of a pile. What lies under it must wait.' },
    { title: 'Nine pegs', size: '3x3', moves: [34, 42], shows: [wrongTeeth(3), digs(2)],
      lesson: 'Look for a peg that can go straight home. Each one saves a second trip.' },
    { title: 'Stripes', size: '3x3', moves: [40, 48], goal: 'random', shows: [isMixed],
      lesson: 'The peg that you park last comes back first. Park in the order that the goal needs.' },
    { title: 'The well', size: '3x3', moves: [48, 56], shows: [digs(3), not(allBottomsWrong)],
      lesson: 'Before you dig to the bottom, choose a place for each peg that comes out.' },
  ],
  'Wider': [
    { title: 'Four in a row', size: '4x2', moves: [28, 36], shows: [wrongTeeth(4), digs(1)],
      lesson: 'Follow the gap: fill it with the peg that belongs there, which opens the next.' },
    { title: 'Long haul', size: '4x2', moves: [44, 52], shows: [wrongTeeth(4), digs(2)],
      lesson: 'Keep the corridor clear until the pegs with the longest way have passed.' },
    { title: 'Five colours', size: '5x2', moves: [36, 44], shows: [wrongTeeth(5)],
      lesson: 'Park a peg on its way home, and none of its steps along the corridor is lost.' },
    { title: 'Confetti', size: '5x2', moves: [44, 52], goal: 'random', shows: [isMixed],
      lesson: 'Two pegs of a colour are alike. Send each to the nearer place that wants it.' },
    { title: 'The shaft', size: '2x4', moves: [46, 60], shows: [digs(4)],
      lesson: 'Two teeth leave little room. Count your parking places before you begin.' },
    { title: 'Twelve pegs', size: '3x4', moves: [50, 60], shows: [wrongTeeth(3)],
      lesson: 'Deep trips cost the most. Avoid sending a peg down where it cannot stay.' },
  ],
  'The classic toy': [
    { title: 'The real thing', size: '4x3', moves: [48, 56], shows: [wrongTeeth(4)],
      lesson: 'This is the classic board, and you know all that it takes.' },
    { title: 'Patchwork', size: '4x3', moves: [58, 66], goal: 'random', shows: [isMixed],
      lesson: 'First find the pegs that can stay. Build on those.' },
    { title: 'Crowded ledges', size: '4x3', moves: [68, 76], shows: [ledges(2)],
      lesson: 'With the corridor blocked, you can still work on either side of the block.' },
    { title: 'Spring cleaning', size: '4x3', moves: [84, 92],
      lesson: 'Solve it any way first. Then look for the trips that you could have saved.' },
    { title: 'No foundation', size: '4x3', moves: [100, 112], shows: [allBottomsWrong],
      lesson: 'Every peg has to move. Which tooth is the cheapest to empty first?' },
    { title: 'Grand tour', size: '4x3', moves: [116, 122],
      lesson: 'Few toys take longer than this one. Three stars here are rare.' },
  ],
};
