import type { CastlePlaceId } from '@drawbridge/contract/constants';
import type { Component } from 'svelte';
import Bookshelf from '~icons/game-icons/bookshelf';
import Cauldron from '~icons/game-icons/cauldron';
import Barrels from '~icons/game-icons/cellar-barrels';
import Cobweb from '~icons/game-icons/cobweb';
import Coffin from '~icons/game-icons/coffin';
import FruitTree from '~icons/game-icons/fruit-tree';
import Guards from '~icons/game-icons/guards';
import Ladder from '~icons/game-icons/hole-ladder';
import Maze from '~icons/game-icons/maze';
import Rat from '~icons/game-icons/rat';
import Stable from '~icons/game-icons/stable';
import Throne from '~icons/game-icons/stone-throne';
import Swords from '~icons/game-icons/swords-emblem';
import Watchtower from '~icons/game-icons/watchtower';
import Well from '~icons/game-icons/well';

export const PICTURES: Record<CastlePlaceId, Component> = {
  guardroom: Guards,
  oubliette: Ladder,
  'wine-cellar': Barrels,
  crypt: Coffin,
  drain: Rat,
  crawlway: Cobweb,
  'great-hall': Throne,
  library: Bookshelf,
  armoury: Swords,
  kitchens: Cauldron,
  stables: Stable,
  orchard: FruitTree,
  watchtower: Watchtower,
  'hedge-maze': Maze,
  'wishing-well': Well,
};
