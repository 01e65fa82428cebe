import { DIFFICULTIES } from '@drawbridge/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attemptIn } from '../../src/index.ts';
import { numberedQuestions, sitDown } from '../table.ts';
import { atDragon, rightAnswer, WRONG_ANSWER } from './player.ts';

/** Plays to the dragon, and gives each asking. `isRight` is told how many came before. */
function attempt(difficulties, isRight, { comesBack = true, seed } = {}) {
  const list = difficulties.map((difficulty, id) => ({ id, difficulty }));
  const draw = ({ id }) => ({
    ...list[id],
    ...{ kind: 'general', prompt: `Q${id}`, answer: `secret${id}`, reveal: true },
  });
  const setup = { questions: list, comesBack, earlier: { answered: 0, right: 0 } };
  const table = sitDown('castle', {
    seed,
    questions: { ...numberedQuestions(), draw },
    contest: { rules: 'lesson', length: list.length, anyKind: true, attempt: setup },
  });

  const askings = [];
  while (!atDragon(table.view)) {
    const { view } = table;
    if (view.phase === 'roll') table.play({ type: 'roll' });
    else {
      const right = isRight(askings.length);
      const { level, lesson, question } = view;
      askings.push({ id: Number(question.prompt.slice(1)), level, ...lesson, was: right });
      table.play(right ? rightAnswer(view) : WRONG_ANSWER);
    }
  }
  return { table, askings };
}

test('every question is asked, easier first, and a miss comes back on its level at most twice', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...DIFFICULTIES), { minLength: 1, maxLength: 25 }),
      fc.array(fc.boolean(), { minLength: 1 }),
      fc.boolean(),
      (difficulties, luck, comesBack) => {
        const { table, askings } = attempt(difficulties, (at) => luck[at % luck.length], {
          comesBack,
        });

        difficulties.forEach((_, id) => {
          const own = askings.filter((asking) => asking.id === id);
          const untilRight = own.findIndex(({ was }) => was) + 1 || 3;
          expect(own).toHaveLength(comesBack ? untilRight : 1);
          expect(own.map(({ isComeback }) => isComeback)).toEqual(own.map((_, at) => at > 0));
          expect(new Set(own.map(({ level }) => level)).size).toBe(1);
        });

        const firsts = askings.filter(({ isComeback }) => !isComeback);
        const ranks = firsts.map(({ id }) => DIFFICULTIES.indexOf(difficulties[id]));
        expect(ranks).toEqual(ranks.toSorted());
        expect(attemptIn(table.run.state).answers.map(([id, , right]) => [id, right])).toEqual(
          firsts.map(({ id, was }) => [id, was]),
        );
        expect(table.view).toMatchObject({
          falls: 0,
          lesson: {
            of: difficulties.length,
            answered: difficulties.length,
            right: firsts.filter(({ was }) => was).length,
          },
        });
      },
    ),
    { seed: 18, numRuns: 150 },
  );
});

test('players meet equally hard questions in orders of their own', () => {
  const order = (seed) =>
    attempt(Array(12).fill('medium'), () => true, { seed }).askings.map(({ id }) => id);
  expect(order('one')).not.toEqual(order('another'));
});

test('the view counts the misses that wait before the gate', () => {
  const { askings } = attempt(Array(6).fill('easy'), (at) => at > 1);
  expect(askings.map(({ comingBack }) => comingBack)).toEqual([0, 1, 1, 0, 0, 0, 0, 0]);
});
