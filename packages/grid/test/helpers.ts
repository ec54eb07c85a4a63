// For the tests of every package.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** The number of move sequences of each length from 1 to `depth`. */
export function perft(puzzle, start, depth) {
  let states = [start];
  return Array.from(
    { length: depth },
    () => (states = states.flatMap((state) => successors(puzzle, state))).length,
  );
}

export function successors(puzzle, state) {
  return puzzle.legalMoves(state).map((move) => puzzle.play(state, move).state);
}

export function after(puzzle, start, moves) {
  return moves.reduce((state, move) => {
    const result = puzzle.play(state, move);
    if (!result.ok) throw new Error(`${move}: ${result.message}`);
    return result.state;
  }, start);
}

/** Makes one legal move for each number, chosen by it. */
export function wander(puzzle, start, choices) {
  return choices.reduce((state, choice) => {
    const next = successors(puzzle, state);
    return next[choice % next.length] ?? state;
  }, start);
}

/** A plain breadth-first search over the readable rules. Gives each state with the first shortest way to it. */
export function* plainSearch(puzzle, start) {
  const queue = [{ state: start, moves: [] }];
  const seen = new Set([JSON.stringify(start)]);
  for (const { state, moves } of queue) {
    yield { state, moves };
    for (const move of puzzle.legalMoves(state)) {
      const next = puzzle.play(state, move).state;
      const key = JSON.stringify(next);
      if (!seen.has(key)) queue.push({ state: next, moves: [...moves, move] });
      seen.add(key);
    }
  }
}

export function thrownBy(body) {
  try {
    body();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

/** The megabytes of buffers that `body` leaves in use. */
export async function megabytesKeptBy(body) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const inUse = async () => {
    // Buffers are freed on another thread, which the next collection waits for.
    for (let round = 0; round < 3; round++) await collect({ type: 'major', execution: 'async' });
    return process.memoryUsage().arrayBuffers / 2 ** 20;
  };
  const before = await inUse();
  body();
  return (await inUse()) - before;
}
