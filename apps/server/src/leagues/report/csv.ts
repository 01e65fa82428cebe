import type { MemberProgress, QuestionRecord } from '@drawbridge/contract';
import { toSafeCsv } from '@drawbridge/questions/formats';

type Columns<Row> = Record<string, (row: Row) => string | number | undefined>;

const yesOrNo = (value: unknown) => (value === undefined ? 'no' : 'yes');

const MEMBER_COLUMNS: Columns<MemberProgress> = {
  Name: ({ name }) => name,
  Games: ({ games }) => games,
  'Playing now': ({ playingLevel }) => yesOrNo(playingLevel),
  'Furthest level (of 4)': ({ furthestLevel }) => furthestLevel,
  Escaped: ({ escaped }) => yesOrNo(escaped),
  // Whole numbers, which a spreadsheet reads alike in every language.
  'Best time (seconds)': ({ bestTimeMs }) => bestTimeMs && Math.floor(bestTimeMs / 1_000),
  'Right answers': ({ right }) => right,
  'Wrong answers': ({ wrong }) => wrong,
};

const QUESTION_COLUMNS: Columns<QuestionRecord> = {
  Question: ({ prompt }) => prompt,
  Answer: ({ answer }) => answer,
  'Times answered': ({ answered }) => answered,
  'Times missed': ({ missed }) => missed,
  'Missed (%)': ({ answered, missed }) => (answered ? Math.round((100 * missed) / answered) : ''),
  'Wrong answers given': ({ wrongAnswers }) =>
    wrongAnswers.map(({ text, times }) => `${text} (×${times})`).join(' | '),
};

/** Each of the `optional` columns is there only if it has something to say. */
function toCsv<Row>(rows: Row[], always: Columns<Row>, optional: Columns<Row>): string {
  const filled = Object.entries(optional).filter(([, cell]) => rows.some(cell));
  const columns = { ...always, ...Object.fromEntries(filled) };
  const cells = rows.map((row) => Object.values(columns).map((cell) => String(cell(row) ?? '')));
  return toSafeCsv([Object.keys(columns), ...cells]);
}

export const membersCsv = (members: MemberProgress[]) =>
  toCsv(members, MEMBER_COLUMNS, { 'Held results': ({ held }) => held });

export const questionsCsv = (questions: QuestionRecord[]) =>
  toCsv(questions, QUESTION_COLUMNS, {
    // A licence may demand that its credit goes with its questions.
    Credit: ({ credit }) => credit,
    Explanation: ({ explanation }) => explanation,
  });
