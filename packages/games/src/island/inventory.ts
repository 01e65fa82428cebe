import { LIQUID_HEALTH, POTION_HEALTH, type IslandView } from '@drawbridge/contract';
import { refuse, type Refusal } from '../engine/game.ts';
import { isGear, isWeapon, ITEMS, WEAPON_TRAITS, type ItemId } from './data/items.ts';
import { bonusFrom, heal } from './hero.ts';
import type { Hero } from './state.ts';
import type { Turn } from './turn.ts';

export function describeItem(id: ItemId, hero: Hero): IslandView['inventory'][number] {
  const { name, kind } = ITEMS[id];
  const item = { name, kind, equipped: id === hero.weapon || id === hero.shield };
  if (isWeapon(id)) {
    const { strike, note } = WEAPON_TRAITS[ITEMS[id].kind];
    const bonus = bonusFrom(ITEMS[id], hero);
    const gain = bonus ? `+${bonus} ${strike}` : `no bonus for a ${hero.className}`;
    return { ...item, bonus, note: `${gain}; ${note}` };
  }
  if (isGear(id)) return { ...item, bonus: ITEMS[id].bonus, note: `+${ITEMS[id].bonus} defence` };
  return { ...item, bonus: 0, note: id === 'liquid' ? `+${LIQUID_HEALTH} health` : 'opens a door' };
}

export function listItems(ids: ItemId[], hero: Hero): string[] {
  return ids.map((id) => {
    const { name, note, equipped } = describeItem(id, hero);
    return `${name} (${note}${equipped ? '; equipped' : ''})`;
  });
}

export function equip({ state, tell }: Turn, words: string[]): Refusal | undefined {
  const { hero } = state;
  const named = itemsNamed(hero.items, words);
  const gear = named.filter(isGear);
  const [id] = gear;

  if (words.length > 0 && !id) {
    return refuse(
      named.length ? 'Only weapons and shields can be equipped.' : 'You have no such thing.',
    );
  }
  if (!id) {
    tell('reply', 'You have nothing to equip yet. Examine places to find weapons and shields.');
  } else if (words.length === 0 || gear.length > 1) {
    tell('reply', ['Equip which?', ...listItems(gear, hero)].join('\n'));
  } else {
    if (isWeapon(id)) hero.weapon = id;
    else hero.shield = id;
    state.turns++;
    const { name, note } = describeItem(id, hero);
    tell('equipped', `You take up the ${name}: ${note}.`);
  }
  return undefined;
}

/** A whole name wins, so "sword" is the plain one for a hero who has both. */
function itemsNamed(items: ItemId[], words: string[]): ItemId[] {
  const nameOf = (id: ItemId) => ITEMS[id].name.toLowerCase();
  const exact = items.filter((id) => nameOf(id) === words.join(' '));
  if (exact.length > 0) return exact;
  return items.filter((id) => words.every((word) => nameOf(id).split(' ').includes(word)));
}

export function drinkPotion(turn: Turn): Refusal | undefined {
  const { state } = turn;
  if (state.hero.potions === 0) return refuse('You have no potions left.');
  state.hero.potions--;
  state.turns++;
  heal(turn, POTION_HEALTH, 'The potion tastes of blackcurrants and thunder.');
  return undefined;
}

export function drinkLiquid(turn: Turn): Refusal | undefined {
  const { state } = turn;
  const { hero } = state;
  if (!hero.items.includes('liquid')) return refuse('You have no Restoring Liquid.');
  hero.items = hero.items.filter((id) => id !== 'liquid');
  state.turns++;
  heal(turn, LIQUID_HEALTH, 'You drink a hundred years of dew. Even your boots feel better.');
  return undefined;
}
