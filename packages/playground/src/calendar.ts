// A date is text such as 2027-01-31, and belongs to no time zone.
const DAY_MS = 86_400_000;

/** The date on the player's own calendar. */
export function today(): string {
  const now = new Date();
  return dateOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** The days since 1970-01-01. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  // Some browsers read 30 February as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && dayOf(text) >= 0 && dateOf(dayOf(text)) === text;
}

export function dateInWords(date: string): string {
  const parts = { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return new Date(date).toLocaleDateString('en-GB', parts);
}
