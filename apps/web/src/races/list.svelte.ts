import type { RaceList } from '@drawbridge/contract';
import { useLive } from '../api/live.svelte.ts';
import { getShell } from '../shell/shell.ts';
import { racesApi } from './api.ts';

/** The player's races or a league's, the newest first, kept fresh and read a page at a time. */
export function useRaces(pageSize: number, league?: string) {
  const { account } = getShell();
  let wanted = $state(pageSize);

  const live = useLive(async (): Promise<RaceList> => {
    if (!account.me) await account.refresh();
    if (!account.me) return { races: [] };
    const list = await racesApi.list({ league });
    while (list.next && list.races.length < wanted) {
      const { races, next } = await racesApi.list({ league, cursor: list.next });
      Object.assign(list, { races: [...list.races, ...races], next });
    }
    return list;
  });
  const races = $derived(live.value?.races ?? []);

  return {
    league,
    live,
    get shown() {
      return races.slice(0, wanted);
    },
    get hasMore() {
      return races.length > wanted || live.value?.next !== undefined;
    },
    showMore: () => {
      wanted += pageSize;
      return live.refresh();
    },
  };
}
