import { API_PREFIX } from '@drawbridge/contract/constants';
import { createContext } from 'svelte';
import { createApi } from '../api/client.ts';
import { Connection } from '../api/connection.svelte.ts';
import { Account } from './account.svelte.ts';
import { Announcer } from './announcer.svelte.ts';
import { siteUrl } from './base-path.ts';
import { Router } from './router.svelte.ts';
import { Sound } from './sound.svelte.ts';

/** What every screen shares. The app makes one, and components reach it with `getShell()`. */
export function createShell() {
  const api = createApi(siteUrl(API_PREFIX));
  return {
    api,
    connection: new Connection(),
    account: new Account(api),
    router: new Router(),
    announcer: new Announcer(),
    sound: new Sound(),
  };
}

export type Shell = ReturnType<typeof createShell>;

export const [getShell, setShell] = createContext<Shell>();
