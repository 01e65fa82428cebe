import { expect, it } from 'vitest';
import { EDGES, layOut } from '../src/races/host/heat/course.ts';
import { newsBetween } from '../src/races/host/heat/news.ts';
import { hostOf, isAwayMidRun, ordinal } from '../src/races/words.ts';

const FLOOR = { width: 1024, height: 400 };

function racer(name, place, step, run = {}) {
  const level = step === 0 ? 1 : 2;
  return { id: name, name, place, run: { place, step, furthest: step, level, falls: 0, ...run } };
}
const field = (count, stepOf) =>
  Array.from({ length: count }, (_, index) => racer(`Sam ${index}`, index + 1, stepOf(index)));

it.each([1, 3, 30, 200])('keeps %i racers on the floor, each in their level and lane', (count) => {
  const start = layOut(
    field(count, () => 0),
    [1, 4, 4],
    FLOOR,
  );
  const { spots } = layOut(
    field(count, (index) => 9 - (index % 10)),
    [1, 4, 4],
    FLOOR,
  );

  expect(spots.map(({ y }) => y)).toEqual(start.spots.map(({ y }) => y));
  for (const { racer, x, y, size, label } of spots) {
    const level = [1, 5, 9, 10].findIndex((end) => racer.run.step < end);
    expect(x / FLOOR.width).toBeGreaterThan(EDGES[level]);
    expect(x / FLOOR.width).toBeLessThan(EDGES[level + 1]);
    expect(Math.min(y, FLOOR.height - y)).toBeGreaterThanOrEqual(size / 2);
    if (racer.place === 1) expect(label).toBeDefined();
  }
});

it('names all of a class, though they stand on one step', () => {
  const { spots } = layOut(
    field(30, () => 3),
    [1, 4, 4],
    FLOOR,
  );
  expect(spots.filter(({ label }) => label)).toHaveLength(30);
});

it.each([3, 30, 200])('lines %i finishers up on the drawbridge, the first on top', (count) => {
  const finishers = field(count, () => 9).map((each) => ({
    ...each,
    run: { ...each.run, timeMs: 1 },
  }));
  const { spots } = layOut(finishers, [1, 4, 4], FLOOR);
  const named = spots.filter(({ label }) => label).sort((a, b) => a.y - b.y);

  expect(named.slice(0, 3).map(({ racer }) => racer.place)).toEqual([1, 2, 3]);
  expect(spots.filter(({ x, y }) => x < EDGES[3] * FLOOR.width || y > FLOOR.height)).toEqual([]);
});

it("passes over a short lesson's empty levels", () => {
  const [{ x }] = layOut([racer('Ada', 1, 1)], [1, 0, 0], FLOOR).spots;
  expect(x / FLOOR.width).toBeGreaterThan(EDGES[3]);
});

const [ada, bob, cy] = [racer('Ada', 1, 3), racer('Bob', 2, 2), racer('Cy', 3, 2)];
it.each([
  [[ada, bob, cy], []],
  [[racer('Ada', 1, 4), bob, cy], [undefined]],
  [[racer('Bob', 1, 4), racer('Ada', 2, 3), cy], ['Bob takes the lead!']],
  [[ada, racer('Cy', 2, 3), racer('Bob', 3, 2)], ['Cy passes Bob, into 2nd']],
  [[ada, racer('Bob', 2, 1, { falls: 1 }), cy], ['Bob takes a fall!']],
  [[ada, bob, cy, racer('Di', 4, 0)], ['Di joins the race']],
  [[racer('Ada', 1, 9, { timeMs: 1, flew: false }), bob, cy], ['The dragon eats Ada!']],
  [
    [racer('Cy', 1, 9, { timeMs: 61_000 }), racer('Ada', 2, 0, { falls: 1 }), racer('Bob', 3, 2)],
    ['Cy reaches the dragon 1st, in 1:01.0', 'Ada is thrown back to the cells!'],
  ],
])('tells what has changed (%#)', (after, texts) => {
  expect(newsBetween([ada, bob, cy], after).map(({ text }) => text)).toEqual(texts);
});

it('gives a name in capitals more room', () => {
  const roomFor = (name) => layOut([racer(name, 1, 3)], [1, 4, 4], FLOOR).spots[0].label.width;
  expect(roomFor('HANNAH')).toBeGreaterThan(1.3 * roomFor('hannah'));
});

it('shows a racer as away only short of the dragon', () => {
  expect(isAwayMidRun({ ...ada, away: true })).toBe(true);
  expect(isAwayMidRun({ ...racer('Ada', 1, 9, { timeMs: 1 }), away: true })).toBe(false);
});

it('does not take the stand-in for a host’s name', () => {
  expect([hostOf({ host: 'Host' }), hostOf({ host: 'Mo' })]).toEqual([undefined, 'Mo']);
});

it('writes places', () => {
  expect([1, 2, 3, 11, 22, 113].map(ordinal).join()).toBe('1st,2nd,3rd,11th,22nd,113th');
});
