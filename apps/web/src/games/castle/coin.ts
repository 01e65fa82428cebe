import type { CoinSide } from '@drawbridge/contract/constants';
import type { Component } from 'svelte';
import Tail from '~icons/game-icons/dragon-spiral';
import Head from '~icons/game-icons/spiked-dragon-head';

export const COIN_FACES: Record<CoinSide, Component> = { heads: Head, tails: Tail };
