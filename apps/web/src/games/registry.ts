import type { GameId } from '@drawbridge/contract';
import type { Component, Snippet } from 'svelte';

type OnDemand<Props extends object> = () => Promise<{ default: Component<Props> }>;

export interface GameUi {
  /** The game itself, shown once the player has a name. `mode` is there if the address has one. */
  screen: OnDemand<{ mode?: string }>;
  /** Its rules, in a `HelpPage`. */
  help: OnDemand<Record<string, never>>;
  /** Its `GameCard`, for the home page and for a newcomer who follows a link to the game. */
  card: OnDemand<{ children: Snippet }>;
}

export const GAME_UI: Record<GameId, GameUi> = {
  castle: {
    screen: () => import('./castle/Castle.svelte'),
    help: () => import('./castle/Help.svelte'),
    card: () => import('./castle/Card.svelte'),
  },
  cipher: {
    screen: () => import('./cipher/Cipher.svelte'),
    help: () => import('./cipher/Help.svelte'),
    card: () => import('./cipher/Card.svelte'),
  },
  hunt: {
    screen: () => import('./hunt/Hunt.svelte'),
    help: () => import('./hunt/Help.svelte'),
    card: () => import('./hunt/Card.svelte'),
  },
  island: {
    screen: () => import('./island/Island.svelte'),
    help: () => import('./island/Help.svelte'),
    card: () => import('./island/Card.svelte'),
  },
};
