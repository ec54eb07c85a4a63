import { createGame } from '@puzzles/game';
import { showBanner } from '../banner';
import { goTo } from '../navigation';
import { make, makeLink, showPanels } from '../page';
import { awardStars, bestStars, resumed, saveGame } from '../progress';
import { adviceFor, starsFor } from '../stars';
import { showGame, type Sitting } from '../table';

interface Challenge extends Sitting {
  readonly id: string;
  readonly par: number;
  readonly heading: string;
  readonly lead: string;
  /** Where to go once it is solved. */
  readonly next: { readonly address: string; readonly text: string };
}

/** A game for stars, which campaign levels and daily puzzles both are. */
export function showChallenge(challenge: Challenge): void {
  const { entry, address, id, par, heading, lead, next, signal } = challenge;
  const game = resumed(entry, address, createGame(entry.puzzle, id));

  // Restarting on the board keeps the record of help. Only a new game can earn the stars that it cost.
  const playAgain = (): void => {
    saveGame(address, createGame(entry.puzzle, id));
    goTo(address);
  };

  let shownStars: number | undefined;
  const update = (): void => {
    const stars = starsFor(game, par);
    // A screen reader hears every redrawing.
    if (stars === shownStars) return;
    shownStars = stars;
    awardStars(id, stars);
    if (!game.isSolved)
      return showBanner({ heading, lead, ...(bestStars(id) > 0 && { stars: bestStars(id) }) });
    const offers = [
      make('button', { onclick: playAgain }, 'Again'),
      makeLink(next.address, next.text, 'button primary'),
    ];
    showBanner({ heading: 'Solved', stars, lead: adviceFor(game, par), tone: 'good', offers });
  };

  showPanels('table', 'share');
  showGame(game, challenge);
  update();
  signal.addEventListener('abort', game.subscribe(update));
}
