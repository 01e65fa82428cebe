import type { CastleLevel } from '@drawbridge/contract/constants';
import type { Component } from 'svelte';
import Castle from '~icons/game-icons/castle';
import Pine from '~icons/game-icons/pine-tree';
import Prisoner from '~icons/game-icons/prisoner';
import Dragon from '~icons/game-icons/spiked-dragon-head';

export interface Level {
  name: string;
  icon: Component;
  tint: string;
}

export const LEVELS: Record<CastleLevel, Level> = {
  1: { name: 'Cells', icon: Prisoner, tint: '#6fb1d6' },
  2: { name: 'Castle', icon: Castle, tint: '#c592e0' },
  3: { name: 'Grounds', icon: Pine, tint: '#72c795' },
  4: { name: 'Drawbridge', icon: Dragon, tint: '#f58a5c' },
};
