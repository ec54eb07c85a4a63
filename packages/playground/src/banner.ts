import { byId, makeStars } from './page';

/** The lines above the board. */
export interface Banner {
  readonly heading: string;
  readonly stars?: number;
  readonly lead?: string;
  readonly tone?: 'good' | 'bad' | 'busy';
  /** Links and buttons for what to do next. */
  readonly offers?: readonly HTMLElement[];
}

export function showBanner({ heading, stars, lead = '', tone, offers = [] }: Banner): void {
  document.title = `${heading} · @puzzles playground`;
  byId('heading').replaceChildren(heading, ...(stars === undefined ? [] : [' ', makeStars(stars)]));
  Object.assign(byId('lead'), { textContent: lead, className: tone ?? '' });
  byId('offers').replaceChildren(...offers);
}
