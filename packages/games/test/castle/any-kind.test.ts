import { CASTLE_PLACES } from '@drawbridge/contract';
import { expect, it } from 'vitest';
import { numberedQuestions, sitDown } from '../table.ts';

const NAMES_A_KIND =
  /riddle|\bsum\b|true or false|believe it|be so|accounts|reckoning|count|two (ways|apples)/i;

it('announces no riddle, claim or sum, in any place, where a general question stands in', () => {
  const visited = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const questions = numberedQuestions({ kind: 'general' });
    const table = sitDown('castle', { seed: `${seed}`, options: { league: 'any' }, questions });

    while (table.view.phase !== 'coin') {
      const { phase, place, question, story, trials } = table.view;
      expect(JSON.stringify([story, trials, question?.stakes])).not.toMatch(NAMES_A_KIND);
      if (place) visited.add(place);

      // The first question is missed, to pass through an escape.
      const text = question?.prompt === 'Q1' ? 'no' : question?.prompt.replace('Q', 'secret');
      table.play(
        question ? { type: 'answer', text } : { type: phase === 'chest' ? 'open' : 'roll' },
      );
    }
  }
  expect(visited).toEqual(new Set(Object.values(CASTLE_PLACES).flat()));
});
