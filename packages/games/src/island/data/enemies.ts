import type { Ailment, HeroClass, IslandEnemyId, WeaponKind } from '@drawbridge/contract';
import type { Strike } from './items.ts';

export interface Enemy {
  name: string;
  health: number;
  power: number;
  weakTo: { heroClass: HeroClass; weapon: WeaponKind };
  resists?: Strike;
  /** Its ordinary blow, to follow its name. */
  blow: string;
  /** A blow that it shows a turn ahead. */
  heavy: { name: string; warning: string; inflicts: Ailment; spoiltBy?: Strike };
  /** What the battle screen shows once the hero has found the clue to it. */
  lore: string;
}

export const ENEMIES: Record<IslandEnemyId, Enemy> = {
  scarecrow: {
    name: 'Scarecrow',
    health: 160,
    power: 9,
    weakTo: { heroClass: 'mage', weapon: 'wand' },
    blow: 'swats you with a sleeve',
    heavy: {
      name: 'Turnip Headbutt',
      warning: 'The Scarecrow leans back on its pole until the wood creaks.',
      inflicts: 'stun',
    },
    lore: 'Weak to mages and wands.',
  },
  'fire-ants': {
    name: 'Fire Ants',
    health: 260,
    power: 18,
    weakTo: { heroClass: 'priest', weapon: 'wand' },
    blow: 'march up your sleeves',
    heavy: {
      name: 'Ember Swarm',
      warning: 'The Fire Ants heap themselves into a wave, and begin to glow.',
      inflicts: 'burn',
    },
    lore: 'Weak to priests and wands.',
  },
  'giant-spider': {
    name: 'Giant Spider',
    health: 280,
    power: 14,
    weakTo: { heroClass: 'warrior', weapon: 'knife' },
    blow: 'kicks you with three or four legs',
    heavy: {
      name: 'Venom Bite',
      warning: 'The Giant Spider rears up. Something green drips from her fangs.',
      inflicts: 'poison',
    },
    lore: 'Weak to warriors and knives.',
  },
  skeleton: {
    name: 'Skeleton',
    health: 320,
    power: 15,
    weakTo: { heroClass: 'priest', weapon: 'sword' },
    blow: 'raps you with his own shin',
    heavy: {
      name: 'Bog Blade',
      warning: 'The Skeleton stirs his sword in the foulest part of the swamp.',
      inflicts: 'poison',
    },
    lore: 'Weak to priests and swords.',
  },
  'cave-troll': {
    name: 'Cave Troll',
    health: 320,
    power: 18,
    weakTo: { heroClass: 'mage', weapon: 'knife' },
    blow: 'clouts you with a ladle',
    heavy: {
      name: 'Cauldron Slam',
      warning: 'The Cave Troll lifts the whole cauldron over his head.',
      inflicts: 'stun',
    },
    lore: 'Weak to mages and knives.',
  },
  sandworm: {
    name: 'Sandworm',
    health: 500,
    power: 24,
    weakTo: { heroClass: 'mage', weapon: 'sword' },
    blow: 'lashes you with its tail',
    heavy: {
      name: 'Dune Breach',
      warning: 'The Sandworm dives. The sand under your feet begins to sink.',
      inflicts: 'poison',
      spoiltBy: 'magic',
    },
    lore: 'Weak to mages and swords. Any magic spoils its dive.',
  },
  'old-wizard': {
    name: 'Old Wizard',
    health: 360,
    power: 44,
    weakTo: { heroClass: 'warrior', weapon: 'knife' },
    resists: 'magic',
    blow: 'flicks a spark at you',
    heavy: {
      name: 'Beacon Fire',
      warning: 'The Old Wizard finds his place in the book, and begins to chant.',
      inflicts: 'burn',
      spoiltBy: 'attack',
    },
    lore: 'Weak to warriors and knives; resists magic. Any attack spoils his chant.',
  },
  cyclops: {
    name: 'Cyclops',
    health: 620,
    power: 105,
    weakTo: { heroClass: 'priest', weapon: 'wand' },
    blow: 'swings a ship’s mast at you',
    heavy: {
      name: 'Anchor Drop',
      warning: 'The Cyclops whirls a foul, rusty anchor round his head, and squints.',
      inflicts: 'poison',
    },
    lore: 'Weak to priests and wands. Ward his anchor, then strike.',
  },
};
