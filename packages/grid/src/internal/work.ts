import type { AsyncOptions } from '../search';

/** A computation that can pause. Each `yield` gives the positions explored since the one before. */
export type Work<Result> = Generator<number, Result, undefined>;

// Short enough to fit in a frame with room left for painting.
const SLICE_MS = 5;

// The one host function that the core packages need. Browsers, workers and Node all have it.
declare function setTimeout(callback: () => void, delay: number): unknown;

export function runNow<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export async function runInSlices<Result>(
  work: Work<Result>,
  { signal, onProgress }: AsyncOptions = {},
): Promise<Result> {
  let explored = 0;
  try {
    for (;;) {
      if (signal?.aborted) throw signal.reason;
      // Pausing first lets the caller's own task end, and lets it still abort.
      await new Promise<void>((resume) => setTimeout(resume, 0));
      if (signal?.aborted) throw signal.reason;
      const began = Date.now();
      let step;
      // The distance counts, so that a clock set back cannot stretch the slice.
      do {
        step = work.next();
        if (!step.done) explored += step.value;
      } while (!step.done && Math.abs(Date.now() - began) < SLICE_MS);
      onProgress?.({ explored });
      if (step.done && !signal?.aborted) return step.value;
    }
  } finally {
    // Runs the work's own `finally` blocks, which hand its buffers back.
    work.return(undefined as never);
  }
}
