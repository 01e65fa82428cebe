import type { IslandEnemyId, IslandSquare } from '@drawbridge/contract';
import type { Component } from 'svelte';
import type { SVGAttributes } from 'svelte/elements';
import Ants from '~icons/game-icons/ants';
import Birches from '~icons/game-icons/birch-trees';
import Cactus from '~icons/game-icons/cactus';
import Castle from '~icons/game-icons/castle';
import Cyclops from '~icons/game-icons/cyclops';
import Desert from '~icons/game-icons/desert';
import Forest from '~icons/game-icons/forest';
import Grass from '~icons/game-icons/high-grass';
import Oak from '~icons/game-icons/oak';
import Spider from '~icons/game-icons/hanging-spider';
import Lighthouse from '~icons/game-icons/lighthouse';
import Cave from '~icons/game-icons/mountain-cave';
import Oasis from '~icons/game-icons/oasis';
import Palm from '~icons/game-icons/palm-tree';
import Peaks from '~icons/game-icons/peaks';
import Scarecrow from '~icons/game-icons/scarecrow';
import Worm from '~icons/game-icons/worm-mouth';
import Wreck from '~icons/game-icons/ship-wreck';
import Skeleton from '~icons/game-icons/skeleton';
import Swamp from '~icons/game-icons/swamp';
import Troll from '~icons/game-icons/troll';
import Village from '~icons/game-icons/village';
import Windmill from '~icons/game-icons/windmill';
import Wizard from '~icons/game-icons/wizard-face';

export type Picture = Component<SVGAttributes<SVGSVGElement>>;

/** Each place's landmark, and the colour of its ground. */
export const TERRAIN: Record<IslandSquare, { Landmark: Picture; ground: string }> = {
  B2: { Landmark: Desert, ground: '#ecc879' },
  C2: { Landmark: Cactus, ground: '#e8ae6c' },
  D2: { Landmark: Oasis, ground: '#ecd08a' },
  B3: { Landmark: Forest, ground: '#79a86f' },
  C3: { Landmark: Windmill, ground: '#d3c86e' },
  D3: { Landmark: Birches, ground: '#9cc487' },
  A4: { Landmark: Wreck, ground: '#f0dca6' },
  B4: { Landmark: Grass, ground: '#b9d07c' },
  C4: { Landmark: Oak, ground: '#7fb56c' },
  D4: { Landmark: Cave, ground: '#aaa394' },
  B5: { Landmark: Peaks, ground: '#bcc0c8' },
  C5: { Landmark: Village, ground: '#c9b27a' },
  D5: { Landmark: Castle, ground: '#b5a0b0' },
  B6: { Landmark: Lighthouse, ground: '#b7c7b4' },
  C6: { Landmark: Swamp, ground: '#84a58a' },
  D6: { Landmark: Palm, ground: '#f3e2b0' },
};

export const ENEMY_PICTURES: Record<IslandEnemyId, Picture> = {
  scarecrow: Scarecrow,
  'fire-ants': Ants,
  'giant-spider': Spider,
  skeleton: Skeleton,
  'cave-troll': Troll,
  sandworm: Worm,
  'old-wizard': Wizard,
  cyclops: Cyclops,
};
