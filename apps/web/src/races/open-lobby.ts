import type { NewRace } from '@drawbridge/contract';
import { setsApi } from '../library/api.ts';
import { links } from '../shell/routes.ts';
import type { Shell } from '../shell/shell.ts';
import { racesApi } from './api.ts';
import { isOn } from './is-on.ts';
import { UNNAMED_HOST } from './words.ts';

/** Takes the player to a lobby of their own: the one that is waiting already, or a new one. */
export async function openLobby({ account, router }: Shell, league?: string): Promise<void> {
  await account.refresh();
  const { races } = account.me ? await racesApi.list({ league }) : { races: [] };
  const waiting = races.find(
    (race) => race.isHost && race.status === 'lobby' && race.league === league && isOn(race),
  );
  const { id } = waiting ?? (await create());
  router.go(links.races(id));

  async function create() {
    const { me } = account;
    // A big screen is for the room, and would show it the questions of a host who played.
    const isOnPhone = matchMedia('(width < 56rem)').matches;
    const plan: NewRace = league
      ? { league, hostPlays: false, set: await setOf(league) }
      : { hostPlays: isOnPhone && me?.isGuest === false };
    const nickname = me ? undefined : UNNAMED_HOST;
    return account.withPlayer((secret) => racesApi.create({ ...plan, nickname, secret }));
  }
}

/** The host's set that a league's castle asks. */
async function setOf(league: string): Promise<string | undefined> {
  const { sets } = await setsApi.mine();
  const asked = sets.find(({ leagues }) => leagues.some(({ id }) => id === league));
  return asked?.questionCount ? asked.id : undefined;
}
