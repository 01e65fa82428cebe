import { randomBytes, randomUUID } from 'node:crypto';
import { GAME_SCHEMAS, type Player, type StartSession } from '@drawbridge/contract';
import { abandonRun, isRefusal, RULES, startRun } from '@drawbridge/games';
import type { Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { validate } from '../http/validation.ts';
import { chooseLeague } from '../leagues/castle/choose.ts';
import { holdMembership } from '../leagues/locks.ts';
import { lockUnbannedPlayer } from '../players/bans.ts';
import type { Services } from '../services.ts';
import { chooseMode } from './catalogue.ts';
import { recordEnding } from './ending.ts';
import { readNotes } from './notes.ts';
import { insertSession, readFooting } from './opening.ts';
import { sourceFor } from './source.ts';
import { puzzleDay, readSession, runTime, type StoredSession } from './stored.ts';

/** `isNew` is false for a daily puzzle that the player has already begun. */
export async function startSession(
  services: Services,
  player: Player,
  request: StartSession,
): Promise<{ session: StoredSession; isNew: boolean }> {
  const { game } = request;
  const { mode, options } = readRequest(request);

  const playerId = player.id;
  const leagueId = await chooseLeague(services.db, playerId, mode, options);
  const kind = { game, mode, leagueId, startedAt: services.clock() };
  const day = puzzleDay(kind);
  const source = await sourceFor(services, kind);
  const slot = [game, mode, day ?? leagueId].filter(Boolean).join('/');
  const seat = { playerId, slot, deck: source.deck };

  return services.db.$transaction(async (tx) => {
    await lockUnbannedPlayer(tx, playerId);
    if (leagueId) await holdMembership(tx, leagueId, playerId);

    let footing = await readFooting(tx, seat, kind);
    if (day && footing.holderId)
      return { session: await readSession(tx, footing.holderId), isNew: false };
    // A move may slip in before the old session ends, and draw from the deck.
    while (footing.openId) {
      await abandon(tx, services, footing.openId);
      footing = await readFooting(tx, seat, kind);
    }

    const deck = source.firstDeck(footing.laps ?? {});
    const dealer = source.dealer(deck);
    const setup = {
      mode,
      options,
      playerName: player.name,
      memory: await readNotes(tx, playerId, game),
    };
    const seeds = { seed: randomBytes(32).toString('hex'), sharedSeed: source.sharedSeed };
    const run = startRun(RULES[game], setup, seeds, dealer);
    if (isRefusal(run)) throw new Problem('invalid_request', run.refused);

    const session = { ...kind, id: randomUUID(), playerId, run };
    const laps = dealer.changedDeck() ?? deck;
    await insertSession(tx, seat, session, laps === footing.laps ? undefined : laps);
    return { session, isNew: true };
  });
}

function readRequest({ game, mode, options = {} }: StartSession) {
  const sent = { mode, options: validate(GAME_SCHEMAS[game].options, options, 'options') };
  const asked = RULES[game].completeRequest?.(sent) ?? sent;
  return { mode: chooseMode(game, asked.mode).mode, options: asked.options };
}

async function abandon(tx: Db, { settings, clock }: Services, id: string): Promise<void> {
  const session = await readSession(tx, id);
  const run = abandonRun(RULES[session.game], session.run, runTime(session, clock()));
  await recordEnding(tx, settings, session, { run });
}
