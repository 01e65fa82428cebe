import { HERO_CLASS_IDS } from '@drawbridge/contract';
import { expect, test } from 'vitest';
import { careful, headlong } from '../../../../testing/island-players.js';
import { simulate } from '../../../../testing/island-simulation.js';

/** The first of the adventures that `npm run simulate:island` plays. */
const ADVENTURES = 150;

test.each(HERO_CLASS_IDS)('a careful %s wins 70-95%, and a headlong one under 25%', (mode) => {
  const { winRate } = simulate(mode, careful, ADVENTURES);
  expect(winRate).toBeGreaterThanOrEqual(0.7);
  expect(winRate).toBeLessThanOrEqual(0.95);
  expect(simulate(mode, headlong, ADVENTURES).winRate).toBeLessThan(0.25);
});
