import { expect, test } from 'vitest';
import { readAnswerPairs } from '../../src/formats/index.ts';

const read = (text, encoding = 'utf8') => readAnswerPairs(Buffer.from(text, encoding));

test('columns are found by name, quotes are text, and an empty guess is still a row', () => {
  const text = '\ufeffMy pairs\r\nTyped\tnote\tAnswer\r\n"café\tx\t cafe \r\n\t\t\r\n\t\tmoat\r\n';
  for (const encoding of ['utf8', 'utf16le']) {
    expect(read(text, encoding)).toEqual([
      { answer: 'cafe', typed: '"café' },
      { answer: 'moat', typed: '' },
    ]);
  }
});

test('a Markdown fence is no row', () => {
  expect(read('```\nanswer\ttyped\na\tb\n```\n')).toEqual([{ answer: 'a', typed: 'b' }]);
});

test('a missing header or answer is named', () => {
  expect(() => read('answer,typed\na,b')).toThrow(/split by tabs/);
  expect(() => read('answer\ttyped\na\tb\n\tc')).toThrow('Line 3 has no answer.');
});
