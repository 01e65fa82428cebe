import { describe, expect, test } from 'vitest';
import { directionTo, isBakery, stepTowards } from '../../../../testing/hunt-player.js';
import { sitDown } from '../table.ts';
import { ATTACK, EAT, findDragon, go, huntUntil, TALK } from './hunter.ts';

function walkTo(square, table = sitDown('hunt')) {
  while (table.view.square !== square) table.play(go(directionTo(table.view.square, square)));
  return table;
}

function atBakery(loaves = 0) {
  const table = sitDown('hunt');
  while (!isBakery(table.view)) table.play(stepTowards(table.view, isBakery));
  for (let loaf = 0; loaf < loaves; loaf++) table.play(TALK);
  return table;
}

describe('walking', () => {
  test.each([
    [5, 'north', 1],
    [5, 'east', 6],
    [5, 'south', 9],
    [5, 'west', 4],
    [1, 'north', undefined],
    [7, 'east', undefined],
    [14, 'south', undefined],
    [8, 'west', undefined],
  ])('from %i, %s leads to %s', (from, direction, to) => {
    const table = walkTo(from);
    expect(table.view.exits.includes(direction)).toBe(to !== undefined);
    expect('refused' in table.play(go(direction))).toBe(to === undefined);
    expect(table.view.square).toBe(to ?? from);
  });
});

describe('bread', () => {
  test('comes from the baker alone, and heals up to 5', () => {
    const table = atBakery();
    expect(table.play(EAT).refused).toContain('no bread');
    for (const move of [TALK, TALK, TALK, EAT, EAT]) table.play(move);
    expect(table.play(EAT).refused).toContain('keep the bread');

    table.play(go(table.view.exits[0]));
    expect(table.play(TALK).refused).toContain('Bakery');
    expect(table.view).toMatchObject({ health: 5, inventory: ['bread'], eaten: 2 });
  });

  test('eaten in the fight buys one more bite, unless that bite is already due', () => {
    const table = findDragon(atBakery(2));
    table.wait(5_999);
    table.play(EAT);
    table.wait(2_000);
    expect(table.view.health).toBe(1);
    table.wait(1);
    expect(table.run).toMatchObject({ status: 'lost', at: 8_000 });
  });
});

describe('the fight', () => {
  test('a swing anywhere else does nothing', () => {
    const table = atBakery();
    const before = table.view;
    expect(table.play(ATTACK).events).toEqual([{ type: 'missed' }]);
    expect(table.view).toEqual(before);
  });

  test.each([
    [1_999, 3, 1],
    [2_000, 2, 2_000],
    [5_999, 1, 1],
  ])('after %i ms the hero has %i health, and a bite due in %i', (ms, health, biteInMs) => {
    const table = findDragon();
    table.wait(ms);
    expect(table.view).toMatchObject({ health, biteInMs });
  });

  test('a hero who does nothing dies at the third bite, however late that is read', () => {
    const table = sitDown('hunt');
    table.wait(500);
    const { seq } = findDragon(table).run;
    table.wait(3 * 24 * 3_600_000);
    expect(table.run).toMatchObject({ status: 'lost', seq });
    expect(table.view).toMatchObject({ health: 0, bites: 3 });
    expect(table.outcome).toMatchObject({ timeMs: 6_500, ranks: false });
  });

  test('an attack during recovery is refused at no cost', () => {
    const table = findDragon();
    table.play(ATTACK);
    table.wait(1_999);
    expect(table.play(ATTACK).refused).toContain('not ready');
    table.wait(1);
    expect(table.play(ATTACK).events).toEqual([{ type: 'hit', dragonHealth: 1 }]);
  });

  test.each([
    [[0, 2_000, 2_000], 'won'],
    [[1_999, 2_000, 2_000], 'won'],
    [[666, 2_666, 2_667], 'won'],
    [[2_000, 2_000, 2_000], 'lost'],
    [[0, 3_000, 3_000], 'lost'],
  ])('with 3 health, striking after waits of %j is %s', (waits, status) => {
    const table = findDragon();
    for (const ms of waits) {
      table.wait(ms);
      if (table.run.status === 'playing') table.play(ATTACK);
    }
    expect(table.outcome).toMatchObject({ status, ranks: status === 'won' });
    expect(table.view.health).toBe(status === 'won' ? 1 : 0);
  });

  test('leaving stops both timers, and resets neither', () => {
    const table = findDragon();
    table.wait(300);
    table.play(ATTACK);
    table.wait(1_200);
    table.play(go(table.view.exits[0]));
    table.wait(60_000);
    expect(table.view.dragon).toBeUndefined();
    expect(findDragon(table).view).toMatchObject({
      health: 3,
      dragon: { health: 2 },
      biteInMs: 500,
      swordInMs: 800,
    });
  });
});

describe('a gauntlet', () => {
  test('carries health and bread to a fresh map', () => {
    const table = sitDown('hunt', { mode: 'gauntlet' });
    while (!isBakery(table.view)) table.play(stepTowards(table.view, isBakery));
    table.play(TALK);
    const { view, run } = huntUntil(table, ({ map }) => map === 2);
    expect(run.events.at(-1)).toEqual({ type: 'next-map', map: 2 });
    expect(view).toMatchObject({ health: 1, inventory: ['bread'], biteInMs: 2_000, swordInMs: 0 });
    expect(view.squares.filter(({ found }) => found)).toHaveLength(1);
  });

  test('is won at the fifth dragon', () => {
    const table = huntUntil(sitDown('hunt', { mode: 'gauntlet' }), () => false);
    expect(table.outcome).toMatchObject({ status: 'won', timeMs: 20_000, ranks: true });
    expect(table.view).toMatchObject({ map: 5, maps: 5, bites: 10, eaten: 8 });
  });

  test("is the same for everyone in a daily puzzle, and otherwise each player's own", () => {
    const lastMap = (setup) => huntUntil(sitDown('hunt', setup), () => false).view;
    const daily = { mode: 'daily', sharedSeed: 'today' };
    expect(lastMap({ ...daily, seed: 'a' })).toEqual(lastMap({ ...daily, seed: 'b' }));
    expect(lastMap(daily).map).toBe(5);
    expect(lastMap({ mode: 'gauntlet', seed: 'a' })).not.toEqual(
      lastMap({ mode: 'gauntlet', seed: 'b' }),
    );
  });
});
