// What the commands that cost no turn say.
import { HERO_CLASSES, ISLAND_MAP, LIQUID_HEALTH, POTION_HEALTH } from '@drawbridge/contract';
import { exitsFrom } from './exploring.ts';
import { defenceOf, strengthOf } from './hero.ts';
import { listItems } from './inventory.ts';
import { goalOf } from './quest.ts';
import type { Adventure } from './state.ts';

function help(state: Adventure): string[] {
  const { name, does } = HERO_CLASSES[state.hero.class].special;
  const potion = `potion: +${POTION_HEALTH} health`;
  const free = 'map, inventory, stats, help: cost no turn';
  if (state.battle) {
    return [
      'attack, magic: strike with that stat',
      `special: ${name}, ${does}`,
      'ward: raise your defence for two turns; best against a heavy blow',
      `${potion}, but takes the turn`,
      'flee: try to run back the way you came',
      free,
    ];
  }
  return [
    'go north, east, south or west (or n, e, s, w)',
    'examine: bring out whatever is here, friendly or not',
    'equip: take up a weapon or a shield',
    `${potion}; liquid: +${LIQUID_HEALTH}`,
    free,
    'quit: end the adventure for good',
    `Your goal: ${goalOf(state)}`,
  ];
}

function map(state: Adventure): string[] {
  const exits = exitsFrom(state).map(
    ({ direction, to, state }) =>
      `To the ${direction}: ${to}${state === 'locked' ? ' (locked)' : ''}`,
  );
  return [`You are at ${state.square}, ${ISLAND_MAP[state.square].name}.`, ...exits];
}

function inventory({ hero }: Adventure): string[] {
  return [`Potions: ${hero.potions}`, ...listItems(hero.items, hero)];
}

function stats(state: Adventure): string[] {
  const { hero } = state;
  const strength = `attack ${strengthOf(hero, 'attack')}, magic ${strengthOf(hero, 'magic')}`;
  return [
    `${hero.name} the ${hero.className}`,
    `Health ${hero.health}, ${strength}, defence ${defenceOf(state)}`,
  ];
}

export const REPLIES = { help, map, inventory, stats };
