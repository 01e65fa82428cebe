import type { IslandView } from '@drawbridge/contract';
import {
  HERO_CLASSES,
  heroClassNamed,
  ISLAND,
  POTION_HEALTH,
} from '@drawbridge/contract/constants';
import { plural } from '../../../ui/format.ts';

export interface Action {
  command: string;
  label: string;
  note: string;
}

const WAYS = { north: '↑ North', east: '→ East', south: '↓ South', west: '← West' };

/**
 * The six large buttons. The fifth is the usual thing to do, so a tap too many as a battle begins
 * or ends does no harm.
 */
export function actionsIn({ hero, battle, exits }: IslandView): Action[] {
  const potion = {
    command: 'potion',
    label: `Potion ×${hero.potions}`,
    note: `+${POTION_HEALTH} health`,
  };
  if (!battle) {
    const ways = exits.map(({ direction, to, state }) => ({
      command: `go ${direction}`,
      label: WAYS[direction],
      note: state === 'locked' ? `${to}, locked` : to,
    }));
    return [...ways, { command: 'examine', label: 'Examine', note: 'this place' }, potion];
  }

  const attack = { command: 'attack', label: 'Attack', note: `strength ${hero.attack}` };
  const magic = { command: 'magic', label: 'Magic', note: `strength ${hero.magic}` };
  const [stronger, weaker] = hero.attack > hero.magic ? [attack, magic] : [magic, attack];
  const { special } = HERO_CLASSES[heroClassNamed(hero.class) ?? ISLAND.defaultMode];
  const readiness = battle.specialIn > 0 ? `in ${plural(battle.specialIn, 'turn')}` : special.name;
  return [
    { command: 'special', label: 'Special', note: readiness },
    { command: 'ward', label: 'Ward', note: 'raise defence' },
    weaker,
    { command: 'flee', label: 'Flee', note: 'may fail' },
    stronger,
    potion,
  ];
}
