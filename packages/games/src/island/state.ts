import type {
  Ailment,
  HeroClass,
  IslandEnemyId,
  IslandSquare,
  IslandView,
} from '@drawbridge/contract';
import type { ItemId, ShieldId, WeaponId } from './data/items.ts';

/** The turns that each has left to run. */
export type Ailments = Partial<Record<Ailment, number>>;

export interface Hero {
  name: string;
  class: HeroClass;
  /** The class as it was typed. */
  className: string;
  health: number;
  potions: number;
  items: ItemId[];
  weapon?: WeaponId;
  shield?: ShieldId;
  /** Turns until the special attack is ready. Fleeing does not hasten it; a victory does. */
  specialIn: number;
}

export interface Battle {
  enemy: IslandEnemyId;
  enemyAilments: Ailments;
  heroAilments: Ailments;
  /** The enemy's next blow is its heavy one. */
  threat: boolean;
  /** The hero's next blow is a critical hit. */
  opening: boolean;
  /** How many more of the enemy's turns the ward lasts. */
  ward: number;
}

export interface IslandState {
  hero: Hero;
  square: IslandSquare;
  /** Where fleeing leads: a square that the hero has stood on, so never through a locked door. */
  cameFrom: IslandSquare;
  visited: IslandSquare[];
  /** Squares whose guard is beaten and whose find is taken. */
  cleared: IslandSquare[];
  /** The damage dealt to each enemy that the hero has met. It outlasts a flight. */
  wounds: Partial<Record<IslandEnemyId, number>>;
  battle?: Battle;
  turns: number;
  gaveUp: boolean;
  log: IslandView['log'];
}

export type Adventure = Omit<IslandState, 'log'>;
