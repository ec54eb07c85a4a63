// Storage may be blocked or full. What it refuses is kept in the history's entry, which outlasts a reload.
const PREFIX = 'puzzles-playground:';

const refused = new Map<string, unknown>(history.state instanceof Map ? history.state : []);

/** The value may be damaged, so the caller checks it. */
export function read(key: string): unknown {
  if (refused.has(key)) return refused.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

export function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (!refused.delete(key)) return;
  } catch {
    refused.set(key, value);
  }
  try {
    history.replaceState(refused, '');
  } catch {
    // Safari limits how often this may be called. The next write catches up.
  }
}
