import { HERO_CLASS_IDS } from '@drawbridge/contract';
import { describe, expect, test } from 'vitest';
import { artless, careful, headlong } from '../../../../testing/island-players.js';
import { simulate } from '../../../../testing/island-simulation.js';

/** The first of the adventures that `npm run simulate:island` plays. */
const ADVENTURES = 150;

describe.each(HERO_CLASS_IDS)('a %s', (mode) => {
  const winRate = (player) => simulate(mode, player, ADVENTURES).winRate;

  test('who gathers and heals wins 70-95%, and more often with tactics', () => {
    const [plain, tactical] = [artless, careful].map(winRate);
    expect(plain).toBeGreaterThanOrEqual(0.7);
    expect(tactical).toBeGreaterThan(plain);
    expect(tactical).toBeLessThanOrEqual(0.95);
  });

  test('who walks straight to the guards wins under 25%', () => {
    expect(winRate(headlong)).toBeLessThan(0.25);
  });
});
