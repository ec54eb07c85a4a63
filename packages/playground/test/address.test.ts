import { createGame } from '@puzzles/game';
import { describe, expect, test } from 'vitest';
import { addressOf, addressOfGame, BrokenLink, readAddress } from '../src/address';
import { ENTRIES } from '../src/puzzles';

describe.each(ENTRIES)('addresses of $name', (entry) => {
  const { puzzle, campaign } = entry;
  const { id, answer } = campaign[9];
  const game = createGame(puzzle, id);
  for (const turn of puzzle.groupMoves(game.start, puzzle.parseMoves(answer))) game.play(turn);
  game.undo();
  game.markAssisted();

  test('a link holds the whole game, in characters that no chat cuts at', () => {
    const address = addressOfGame(entry, game);
    expect(address).toMatch(/^[\w./-]+\w$/);
    expect(readAddress(address).game.toJSON()).toEqual(game.toJSON());
    expect(addressOfGame(entry, createGame(puzzle, id))).toBe(id);
  });

  test('a link cut inside its ID or its moves is refused, and never read as another game', () => {
    const address = addressOfGame(entry, game);
    for (let length = puzzle.kind.length + 1; length < address.length; length++) {
      const cut = address.slice(0, length);
      if (cut === id || cut === `${id}/`) continue;
      expect(() => readAddress(cut), cut).toThrow(
        expect.objectContaining({ start: length > id.length ? id : undefined }),
      );
    }
  });

  test('names levels and dates, and refuses those that do not exist', () => {
    expect(readAddress(addressOf(entry, 'level', 30))).toEqual({ entry, mode: 'level', number: 30 });
    expect(readAddress(addressOf(entry, 'daily', '2028-02-29')).date).toBe('2028-02-29');
    for (const rest of [
      'level',
      'level/0',
      'level/31',
      'level/1e1',
      'level/1/2',
      'daily/2027-0',
      'lev',
      'free/x',
    ]) {
      expect(() => readAddress(`${puzzle.kind}/${rest}`), rest).toThrow(BrokenLink);
    }
  });
});
