export const DONE = 0;
export const REJECTED = 1;
export const BAD_INPUT = 2;
export const STOPPED = 3;

export type ExitStatus = typeof DONE | typeof REJECTED | typeof BAD_INPUT | typeof STOPPED;

export function worstOf(statuses: ReadonlySet<ExitStatus>): ExitStatus {
  return ([BAD_INPUT, STOPPED, REJECTED] as const).find((status) => statuses.has(status)) ?? DONE;
}

/** A mistake in the arguments or the files, which gets a message and no stack trace. */
export class InputError extends Error {}
