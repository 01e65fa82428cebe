import type { HuntPlace } from '@drawbridge/contract/constants';
import type { Component } from 'svelte';
import type { SvelteHTMLElements } from 'svelte/elements';
import Anvil from '~icons/game-icons/anvil';
import Beehive from '~icons/game-icons/beehive';
import Stein from '~icons/game-icons/beer-stein';
import Bread from '~icons/game-icons/bread';
import Ruins from '~icons/game-icons/castle-ruins';
import Church from '~icons/game-icons/church';
import Dolmen from '~icons/game-icons/dolmen';
import Duck from '~icons/game-icons/duck';
import Pine from '~icons/game-icons/pine-tree';
import Sheep from '~icons/game-icons/sheep';
import Bridge from '~icons/game-icons/stone-bridge';
import Tombstone from '~icons/game-icons/tombstone';
import Waterfall from '~icons/game-icons/waterfall';
import Well from '~icons/game-icons/well';
import Wheat from '~icons/game-icons/wheat';
import Windmill from '~icons/game-icons/windmill';

export const PICTURES: Record<HuntPlace, Component<SvelteHTMLElements['svg']>> = {
  Bakery: Bread,
  Windmill,
  Smithy: Anvil,
  Chapel: Church,
  'Old Well': Well,
  Pinewood: Pine,
  Beehives: Beehive,
  Sheepfold: Sheep,
  'Barley Field': Wheat,
  'Stone Bridge': Bridge,
  Graveyard: Tombstone,
  Waterfall,
  Ruins,
  Tavern: Stein,
  'Duck Pond': Duck,
  Dolmen,
};
