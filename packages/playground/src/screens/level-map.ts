import { addressOf } from '../address';
import { showBanner } from '../banner';
import { byId, make, makeLink, makeStars, showPanels } from '../page';
import { bestStars } from '../progress';
import type { Entry } from '../puzzles';
import { MOST_STARS } from '../stars';

const RULES = 'A level gives one star when solved, two when solved near par without help, and three at par.';

/** Every level is open, so that one hard level never ends the game. */
export function showLevelMap(entry: Entry): void {
  const levels = entry.campaign.map((level, i) => ({ ...level, number: i + 1, stars: bestStars(level.id) }));
  const earned = levels.reduce((sum, { stars }) => sum + stars, 0);
  const next = levels.find(({ stars }) => stars === 0);
  showPanels('level-map');
  showBanner({
    heading: entry.name,
    lead: `${next ? '' : 'Every level is solved. '}${earned} of ${MOST_STARS * levels.length} stars.`,
    offers: next
      ? [makeLink(addressOf(entry, 'level', next.number), `Play level ${next.number}`, 'button primary')]
      : [],
  });

  const tile = ({ number, title, stars }: (typeof levels)[number]): HTMLElement => {
    const link = makeLink(addressOf(entry, 'level', number), '', stars > 0 ? 'solved' : '');
    link.append(make('b', {}, String(number)), ' ', make('span', {}, title), ' ', makeStars(stars));
    return make('li', {}, link);
  };
  const chapters = [...new Set(levels.map(({ chapter }) => chapter))].flatMap((name) => [
    make('h2', {}, name),
    make('ul', {}, ...levels.filter(({ chapter }) => chapter === name).map(tile)),
  ]);
  byId('level-map').replaceChildren(...chapters, make('p', {}, RULES));
}
