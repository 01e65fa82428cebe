import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useApp } from '../support/app.ts';
import { assignmentAt, newAssignment, pupil, work } from '../support/assignments.ts';
import { ownQuestions } from '../support/leagues.ts';

const app = useApp();

const withFirst = (more) => [...ownQuestions(1, more), ...ownQuestions(2, {}, 2)];
const moves = (changes) => changes.map(({ name, from, to }) => [name, from.right, to.right]);

test('a wrong key is previewed, then corrected in two leagues and the set', async () => {
  const homework = await newAssignment(app, {}, withFirst({ answer: 'Sydney', accept: ['Syd'] }));
  const { league, owner, member, set } = homework;
  const misled = await league.join();
  const { id, code } = (await owner.post('/leagues', { name: 'Class 7C' })).body;
  const other = await app.signUp();
  await other.post('/leagues/join', { code });
  const path = `/leagues/${id}`;
  const given = await owner.post(`${path}/assignments`, { set: set.id });
  const twin = assignmentAt({ path, owner, member: other }, given.body.id);

  await homework.finish(member, { 1: 'canbera' });
  await homework.finish(misled, { 1: 'Syd' });
  await work(await twin.start(), pupil({ 1: 'Canberra' }));

  const fix = { type: 'key', text: 'Canberra' };
  const preview = (await homework.preview(1, fix)).body;
  expect(moves(preview.changes)).toEqual([
    [member.name, 2, 3],
    [misled.name, 3, 2],
  ]);
  expect(preview).toMatchObject({
    others: [{ id: twin.id, league: 'Class 7C' }],
    set: { id: set.id },
  });
  expect(await homework.score()).toBe('2/3');

  const also = { alsoAssignments: [twin.id], alsoSet: true };
  expect((await homework.correct(1, fix, also)).body).toEqual(preview);
  expect((await homework.correct(1, fix, also)).body.changes).toEqual([]);
  expect(await homework.scores()).toEqual({ [member.name]: '3/3', [misled.name]: '2/3' });
  expect(await twin.score()).toBe('3/3');
  expect((await set.read()).questions[0]).toMatchObject({ answer: 'Canberra' });
  expect((await set.read()).questions[0].accept).toBeUndefined();
  expect((await homework.marks()).questions[0]).toMatchObject({ formerAnswer: 'Sydney', right: 1 });
});

test('a correction reaches a question on screen, on any server', async () => {
  const homework = await newAssignment(app, {}, ownQuestions(1));
  const game = await homework.start();
  await game.play({ type: 'roll' });
  const elsewhere = (await app.another()).caller(homework.owner.token);
  await elsewhere.post(`${homework.path}/accept`, {
    question: homework.question(1),
    text: 'plugh',
  });
  const { events } = await game.play({ type: 'answer', text: 'plugh' });
  expect(events[0]).toEqual({ type: 'judged', right: true });
});

test('of options, another can become the key or be right as well, but no new one', async () => {
  const homework = await newAssignment(app, {}, withFirst({ answer: 'Co', choices: ['CO', 'C'] }));
  await homework.finish(homework.member, { 1: 'CO' });

  expect((await homework.correct(1, { type: 'key', text: 'Cu' })).body.detail).toMatch(/options/);
  expect((await homework.preview(1, { type: 'accept', text: 'CO' })).body.set).toBeUndefined();
  await homework.correct(1, { type: 'accept', text: 'CO' });
  expect(await homework.score()).toBe('3/3');
  await homework.correct(1, { type: 'key', text: 'C' }, { alsoSet: true });
  expect(await homework.score()).toBe('2/3');
  expect((await homework.set.read()).questions[0]).toMatchObject({
    answer: 'C',
    choices: ['Co', 'CO'],
  });
});

test("an old key's explanation is not shown beside the new one, and returns with it", async () => {
  const homework = await newAssignment(app, {}, ownQuestions(1, { explanation: 'Because.' }));
  await homework.finish();
  const explanation = async () => (await homework.own()).answers[0].explanation;
  await homework.correct(1, { type: 'key', text: 'plugh' }, { alsoSet: true });
  expect(await explanation()).toBeUndefined();
  expect((await homework.set.read()).questions[0].explanation).toBe('Because.');
  await homework.correct(1, { type: 'restore' });
  expect(await explanation()).toBe('Because.');
});

test('a true-or-false key can be turned round', async () => {
  const homework = await newAssignment(app, {}, withFirst({ kind: 'true-false', answer: 'true' }));
  await homework.finish(homework.member, { 1: 'false' });
  await homework.correct(1, { type: 'key', text: 'False' }, { alsoSet: true });
  expect(await homework.score()).toBe('3/3');
  expect((await homework.set.read()).questions[0].answer).toBe('false');
});

test('a dropped question is not asked, and whoever missed it so may answer it once restored', async () => {
  const homework = await newAssignment(app, { attempts: 1 }, ownQuestions(2));
  await homework.correct(2, { type: 'drop' });
  expect((await homework.correct(1, { type: 'drop' })).body.detail).toMatch(/last question/);
  await homework.finish();
  expect(await homework.score()).toBe('1/1');

  await homework.correct(2, { type: 'restore' });
  expect(await work(await homework.start())).toEqual([2]);
  expect(await homework.score()).toBe('2/2');
});

test('appeals come to the owner together, and close when accepted or turned down', async () => {
  const homework = await newAssignment(app, {}, ownQuestions(2));
  const { league, owner, member, path, question } = homework;
  const other = await league.join();
  await homework.finish(member, { 1: 'plugh', 2: 'xyzzy' });
  const game = await homework.finish(other, { 1: 'Plugh' });

  const appeal = (number) =>
    member.post(`/assignments/${homework.id}/appeals`, { question: question(number) });
  for (const number of [1, 2, 2]) await appeal(number);
  const [{ appealSeq: seq }, comeback] = game.session.view.summary.missed;
  expect(comeback.appealSeq).toBeUndefined();
  await other.post(`/sessions/${game.session.id}/appeals`, { seq });

  expect((await homework.marks()).appeals).toEqual([
    { question: question(1), text: 'plugh', names: [member.name, other.name] },
    { question: question(2), text: 'xyzzy', names: [member.name] },
  ]);
  expect((await owner.get(`${league.path}/mark-book`)).body.assignments[0].appeals).toBe(2);
  expect((await app.admin.get('/admin/appeals')).body.total).toBe(0);

  await owner.post(`${path}/accept`, { question: question(1), text: 'plugh' });
  await owner.post(`${path}/dismiss`, { question: question(2), text: 'xyzzy' });
  await appeal(2);
  expect((await homework.marks()).appeals).toEqual([]);
  expect((await homework.own()).answers).toContainEqual(
    expect.objectContaining({ text: 'xyzzy', right: false, appeal: 'dismissed' }),
  );
});

test('in a download, text never runs, -5 is a number, and times are in the zone asked for', async () => {
  const homework = await newAssignment(app, { name: '=Homework' }, withFirst({ prompt: '@1?' }));
  const { league, owner, member, path } = homework;
  const absent = await league.join();
  await homework.finish(member, { 1: '=1+1', 2: '-5', 3: '-5+cmd' });

  const read = async (address) => parse((await owner.get(address)).body, { bom: true });
  const [, row, blank] = await read(`${path}/marks.csv?timeZone=Asia/Tokyo`);
  expect(row.slice(7)).toEqual([
    ...['2030-01-02 21:00', '2030-01-02 21:00'],
    ...["'=1+1", '0', '-5', '0', "'-5+cmd", '0'],
  ]);
  expect(blank.slice(0, 5)).toEqual([absent.name, '', '', '3', 'not begun']);
  expect((await read(`${league.path}/mark-book.csv`))[0][1]).toMatch(/^'=Homework/);
  expect((await owner.get(`${path}/marks.xlsx?timeZone=Mars`)).body.detail).toMatch(/timeZone/);
  expect((await owner.get(`${league.path}/mark-book.xlsx`)).body).toMatch(/^PK/);
});

test('after any answers and corrections, each downloaded mark is a plain count', async () => {
  const word = fc.constantFrom('apple', 'tiger', 'violin');
  const number = fc.integer({ min: 1, max: 3 });
  const step = fc.oneof(
    fc.record({ who: fc.nat(1), text: word }),
    fc.record({ who: fc.nat(1), text: word }),
    fc.record({ number, type: fc.constantFrom('key', 'accept'), text: word }),
    fc.record({ number: fc.integer({ min: 2, max: 3 }), type: fc.constant('drop') }),
    fc.record({ number, type: fc.constant('restore') }),
  );

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 30 }), async (steps) => {
      const homework = await newAssignment(
        app,
        { attempts: 1 },
        ownQuestions(3, { answer: 'apple' }),
      );
      const players = [homework.member, await homework.league.join()];
      const games = [await homework.start(players[0]), await homework.start(players[1])];
      const typed = [{}, {}];
      const keys = { 1: ['apple'], 2: ['apple'], 3: ['apple'] };
      const dropped = new Set();

      for (const { who, number, type, text } of steps) {
        if (type) {
          expect((await homework.correct(number, { type, text })).status).toBe(200);
          if (type === 'key' && keys[number][0] !== text) keys[number] = [text];
          if (type === 'accept') keys[number].push(text);
          if (type === 'drop') dropped.add(number);
          if (type === 'restore') keys[number] = ['apple'];
          if (type === 'restore') dropped.delete(number);
        } else {
          const [asked] = await work(games[who], () => text, 1);
          if (asked) typed[who][asked] ??= text;
          else await games[who].play({ type: 'call', side: 'heads' });
        }
      }

      const counted = [1, 2, 3].filter((each) => !dropped.has(each));
      const expected = players.map(({ name }, who) => {
        const right = counted.filter((each) => keys[each].includes(typed[who][each])).length;
        return [name, `${right}/${counted.length}`];
      });
      const { body } = await homework.owner.get(`${homework.path}/marks.csv`);
      const rows = parse(body, { bom: true, columns: true });
      expect(rows.map((row) => [row.Name, `${row.Right}/${row['Out of']}`])).toEqual(expected);
      expect(await homework.scores()).toEqual(Object.fromEntries(expected));
    }),
    { seed: 18, numRuns: 10 },
  );
});
