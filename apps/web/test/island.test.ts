import { expect, test } from 'vitest';
import { Story } from '../src/games/island/story/story.svelte.ts';
import { CommandHistory, completionsOf } from '../src/games/island/story/typing.ts';

test.each([
  ['EX', ['examine']],
  ['go  ', ['go north', 'go east']],
  ['nor', ['go north']],
  ['sw', ['equip legendary sword']],
  ['examine', []],
  ['e', []],
])('%j completes to %j', (typed, completions) => {
  const commands = ['examine', 'go north', 'go east', 'equip legendary sword'];
  expect(completionsOf(typed, commands)).toEqual(completions);
});

test('history skips repeats, stops at its ends and gives the draft back', () => {
  const history = new CommandHistory();
  for (const command of ['north', 'attack', 'attack']) history.add(command);
  let typed = 'wa';
  const recalled = [1, 1, 1, -1, -1, -1].map(
    (step) => (typed = history.recall(step as 1 | -1, typed)),
  );
  expect(recalled).toEqual(['attack', 'north', 'north', 'attack', 'wa', 'wa']);
});

test('the story tells each line once, with refusals in their places', () => {
  const line = (id: number) => ({ id, type: 'story' as const, text: `line ${id}` });
  const story = new Story();
  story.catchUp([line(0), line(1)]);
  story.refuse('west', 'Sea.');
  story.catchUp([line(1), line(2)]);
  story.catchUp([line(1), line(2)]);
  expect(story.lines.map(({ text }) => text)).toEqual([
    'line 0',
    'line 1',
    'west',
    'Sea.',
    'line 2',
  ]);
});
