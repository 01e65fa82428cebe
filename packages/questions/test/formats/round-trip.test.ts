import { DIFFICULTIES, MARKINGS, nativeQuestionSchema } from '@drawbridge/contract';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  questionTemplate,
  toSafeCsv,
  writeQuestions,
  writeTable,
} from '../../src/formats/index.ts';
import { questionsIn, read } from './files.ts';

const SEEDED = { seed: 20, numRuns: 300 };
// prettier-ignore
const PIECES = [
  '|', '\\', '\\|', '=', '+', '-', '@', "'", '"', '\t', '\n', '\r', '\r\n', ' ', ',', ';', '＝', '```',
  '<b>', '<img src=x>', '&amp;', '%20', '007', '1e3', 'TRUE', 'null', 'a', 'answer', '#Q ', '{=x}',
  '東京', 'مرحبا', '🐉', '\ufeff', '\u00a0', '\u2028', '\u001b',
];
const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 2 }));
const nasty = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
const text = nasty.filter((value) => value.trim() && !value.includes('\0'));
const list = fc.array(text, { minLength: 1, maxLength: 3 });

const shared = {
  difficulty: fc.constantFrom(...DIFFICULTIES),
  pack: text,
  credit: text,
  category: text,
};
const requiredKeys = ['kind', 'difficulty', 'pack', 'answer'];
const shaped = (fields, required) =>
  fc.record({ ...shared, ...fields }, { requiredKeys: [...requiredKeys, required] });
const question = fc
  .oneof(
    shaped(
      {
        kind: fc.constantFrom('general', 'riddle', 'maths'),
        prompt: text,
        answer: text,
        accept: list,
        reject: list,
        choices: list,
        marking: fc.constantFrom(...MARKINGS),
        tolerance: fc.constantFrom('0.01', '2%'),
        explanation: text,
      },
      'prompt',
    ),
    shaped(
      { kind: fc.constant('true-false'), prompt: text, answer: fc.constantFrom('true', 'false') },
      'prompt',
    ),
    shaped(
      { kind: fc.constant('cipher'), answer: fc.constantFrom('São Paulo', '-ish') },
      'category',
    ),
  )
  .map((fields) => nativeQuestionSchema.safeParse(fields).data)
  .filter(Boolean);

describe.each(['json', 'csv'])('%s', (format) => {
  test('reads back exactly what was written', () =>
    fc.assert(
      fc.asyncProperty(fc.array(question, { maxLength: 4 }), async (bank) => {
        expect(await questionsIn(writeQuestions(bank, format), { kind: 'riddle' })).toEqual(bank);
      }),
      SEEDED,
    ));

  test('an empty bank reads back empty', async () => {
    const nothing = { questions: [], skipped: [], faults: [], notes: [] };
    expect(await read(writeQuestions([], format))).toEqual({ format, ...nothing });
  });
});

test('another CSV parser finds the same cells, and none that would run as a formula', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(nasty, nasty), { minLength: 1 }), (rows) => {
      const cells = parse(toSafeCsv(rows), { bom: true, record_delimiter: '\n' }).flat();
      expect(cells).toHaveLength(rows.length * 2);
      rows.flat().forEach((cell, at) => {
        expect([cell, `'${cell}`]).toContain(cells[at]);
        if (!/^-[\d.,]+$/.test(cell)) expect(cells[at]).not.toMatch(/^(\s*[=+\-@]|[\t\r])/);
      });
    }),
    SEEDED,
  );
});

test('CSV is marked as UTF-8, and guards only the cells that need it', () => {
  expect(toSafeCsv([['=1+1', "'Tis", 'a;b', 'é']])).toBe('\ufeff\'=1+1,\'Tis,"a;b",é\n');
});

test('a negative number stays one, and a sum does not', () => {
  expect(toSafeCsv([['-5', '-0.25', '-5+1', '- 5']])).toBe("\ufeff-5,-0.25,'-5+1,'- 5\n");
});

test("a workbook's text stays text, and only a number that it would spell alike is one", async () => {
  const row = ['=1+1', '-5', 7, '007', '1.50', '1/2', '12345678901234567890'];
  const files = unzipSync(await writeTable([row.map((_, at) => `H${at}`), row], 'xlsx'));
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml']);
  const numbers = [...sheet.matchAll(/<c (?![^>]*t="s")[^>]*><v>(.*?)<\/v>/g)];
  expect(numbers.map(([, value]) => value)).toEqual(['-5', '7']);
  expect(sheet).not.toContain('<f>');
  expect(strFromU8(files['xl/sharedStrings.xml'])).toContain('=1+1');
});

test('both templates import as they stand, with the same questions', async () => {
  const sheet = await read(await questionTemplate('xlsx'));
  expect(sheet).toMatchObject({ format: 'xlsx', skipped: [], faults: [], notes: [] });
  expect(sheet.questions).toHaveLength(7);
  expect((await read(await questionTemplate('csv'))).questions).toEqual(sheet.questions);
});
