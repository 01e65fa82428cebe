import { bestHuntMove, stepTowardsDragon } from '../../../../testing/hunt-player.js';
import { sitDown } from '../table.ts';

export const [ATTACK, TALK, EAT] = ['attack', 'talk', 'eat'].map((type) => ({ type }));
export const go = (direction) => ({ type: 'go', direction });

/** Walks to the dragon, with no time passing. */
export function findDragon(table = sitDown('hunt')) {
  while (!table.view.dragon) table.play(stepTowardsDragon(table.view));
  return table;
}

export function huntUntil(table, done) {
  while (table.run.status === 'playing' && !done(table.view)) {
    const move = bestHuntMove(table.view);
    if (move.type === 'attack') table.wait(table.view.swordInMs);
    table.play(move);
  }
  return table;
}
