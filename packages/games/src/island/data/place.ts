import type { IslandEnemyId } from '@drawbridge/contract';
import type { ItemId } from './items.ts';

export interface Place {
  /** Told on the first visit. */
  arrival: string;
  /** What there is to examine, told until it has been dealt with. */
  lure: string;
  /** Told on later visits, once it has. */
  after: string;
  lock?: { key: ItemId; shut: string; opened: string };
  /** Who must be beaten before the find, and how they come out. */
  guard?: { enemy: IslandEnemyId; appears: string };
  find: {
    story: string;
    items?: ItemId[];
    potions?: number;
    /** Information, which can be read again, and the enemies whose weaknesses it gives away. */
    clue?: { text: string; about: IslandEnemyId[] };
  };
}
