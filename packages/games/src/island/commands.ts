import { refuse, type Refusal } from '../engine/game.ts';
import { beginBattle, fight } from './battle/battle.ts';
import { isGear, ITEMS } from './data/items.ts';
import { PLACES } from './data/places.ts';
import { exitsFrom, go, search } from './exploring.ts';
import { drinkLiquid, drinkPotion, equip } from './inventory.ts';
import type { Command } from './parser.ts';
import { REPLIES } from './replies.ts';
import type { Adventure } from './state.ts';
import type { Turn } from './turn.ts';

export const NOT_IN_BATTLE = {
  go: 'You cannot stroll out of a battle. You could try to flee.',
  examine: 'You have seen enough: it is trying to kill you.',
  equip: 'There is no time to change your gear in battle.',
  liquid: 'The Restoring Liquid must be sipped in peace. In battle, try a potion.',
  quit: 'You cannot quit in battle. Win it or flee first.',
};

export function obey(turn: Turn, command: Command): Refusal | undefined {
  const { state, tell } = turn;
  const { battle } = state;

  switch (command.verb) {
    case 'help':
    case 'map':
    case 'inventory':
    case 'stats':
      tell('reply', REPLIES[command.verb](state).join('\n'));
      return undefined;
    case 'drink':
      tell('reply', 'Drink what: a potion, or the liquid?');
      return undefined;
    case 'unknown':
      tell('reply', `The island does not know that one. Did you mean “${command.nearest}”?`);
      return undefined;
    case 'potion':
      return battle ? fight({ ...turn, battle }, 'potion') : drinkPotion(turn);
    case 'attack':
    case 'magic':
    case 'special':
    case 'ward':
    case 'flee':
      if (battle) return fight({ ...turn, battle }, command.verb);
      return refuse(
        'That is for battle, and you are not in one. Examine a place to see what it hides.',
      );
    default:
      return battle ? refuse(NOT_IN_BATTLE[command.verb]) : obeyAtPeace(turn, command);
  }
}

function obeyAtPeace(
  turn: Turn,
  command: Command<keyof typeof NOT_IN_BATTLE>,
): Refusal | undefined {
  const { state, tell } = turn;
  switch (command.verb) {
    case 'go':
      if (command.heading) return go(turn, command.heading);
      tell('reply', 'Where to: north, east, south or west?');
      return undefined;
    case 'examine':
      examine(turn);
      return undefined;
    case 'equip':
      return equip(turn, command.words);
    case 'liquid':
      return drinkLiquid(turn);
    case 'quit':
      state.gaveUp = true;
      tell('story', 'You hang up your boots, and take a job counting planks.');
      return undefined;
  }
}

function examine(turn: Turn): void {
  const { state } = turn;
  const { guard } = PLACES[state.square];
  state.turns++;
  if (guard && !state.cleared.includes(state.square)) beginBattle(turn, guard);
  else search(turn);
}

/** The commands that would be obeyed now, each in its plainest form. */
export function commandsFor(state: Adventure): string[] {
  const { hero, battle } = state;
  const always = [...(hero.potions > 0 ? ['potion'] : []), ...Object.keys(REPLIES)];
  if (battle) {
    const special = hero.specialIn === 0 ? ['special'] : [];
    return ['attack', 'magic', ...special, 'ward', 'flee', ...always];
  }

  const exits = exitsFrom(state).filter((exit) => exit.state === 'open');
  const spare = hero.items.filter((id) => isGear(id) && id !== hero.weapon && id !== hero.shield);
  return [
    'examine',
    ...exits.map(({ direction }) => `go ${direction}`),
    ...spare.map((id) => `equip ${ITEMS[id].name.toLowerCase()}`),
    ...(hero.items.includes('liquid') ? ['liquid'] : []),
    ...always,
    'quit',
  ];
}
