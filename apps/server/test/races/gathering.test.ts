import { expect, test } from 'vitest';
import { CROWD, Gathering } from '../../src/sessions/gathering.ts';

test("only a racer's move waits for others, and only in a crowd", async () => {
  let now = 0;
  const gathering = new Gathering(() => now);
  const move = (id, mode = 'race') => gathering.noteMove({ id: `${id}`, mode });

  for (let racer = 1; racer < CROWD; racer++) move(racer);
  move(1);
  move('alone', 'classic');
  expect(gathering.wait('1')).toBeUndefined();

  move(CROWD);
  const together = gathering.wait('1');
  expect(together).toBeInstanceOf(Promise);
  expect(gathering.wait('2')).toBe(together);
  expect(gathering.wait('alone')).toBeUndefined();
  await together;
  expect(gathering.wait('1')).not.toBe(together);

  now = 1_000;
  expect(gathering.wait('1')).toBeUndefined();
});
