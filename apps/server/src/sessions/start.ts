import { randomBytes, randomUUID } from 'node:crypto';
import { GAME_SCHEMAS, type Player, type StartSession } from '@drawbridge/contract';
import { abandonRun, isRefusal, RULES, startRun } from '@drawbridge/games';
import type { Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { validate } from '../http/validation.ts';
import { chooseMode } from '../games.ts';
import { lockUnbannedPlayer } from '../players/bans.ts';
import { holdContest } from './contest.ts';
import { dealerFor, readMemory } from './context.ts';
import { recordEnding } from './ending.ts';
import { insertSession, readExistingSessions, readSetVersion } from './queries.ts';
import {
  readSession,
  runTime,
  slotOf,
  type SessionServices,
  type StoredSession,
} from './session.ts';

/** `isNew` is false where the contest gives the player a session that they have already begun. */
export async function startSession(
  services: SessionServices,
  player: Player,
  request: StartSession,
): Promise<{ session: StoredSession; isNew: boolean }> {
  const { db, contests, clock } = services;
  const { game } = request;
  const { mode, options } = readRequest(request);
  const startedAt = clock();

  const contest = contests.choose({ game, mode, options, now: startedAt });
  const [playerId, contestId] = [player.id, contest.id];
  const { source, sharedSeed } = await contest.questions(await readSetVersion(db, contestId));
  const slot = slotOf(game, mode, contestId);
  const placement = { playerId, mode, contestId, slot, deckName: contest.deck };

  return db.$transaction(async (tx) => {
    const { nickname } = await lockUnbannedPlayer(tx, playerId);
    await holdContest(tx, contestId);
    await contest.admit?.(tx, playerId);

    let existing = await readExistingSessions(tx, placement);
    const begunId = contest.oneTry ? existing.holderId : contest.resumes && existing.openId;
    if (begunId) return { session: await readSession(tx, begunId), isNew: false };
    // A move may slip in before the old session ends, and draw from the deck.
    while (existing.openId) {
      await abandon(tx, services, existing.openId);
      existing = await readExistingSessions(tx, placement);
    }

    const dealer = dealerFor(source, source.firstDeck(existing.deck ?? {}));
    const memory = await readMemory(tx, playerId, game);
    const placed = { id: randomUUID(), playerId, game, mode, contestId, startedAt };
    const rules = await contest.begin?.(tx, placed);
    const setup = { mode, options, playerName: nickname ?? player.name, memory, contest: rules };
    const seeds = { seed: randomBytes(32).toString('hex'), sharedSeed };
    const run = startRun(RULES[game], setup, seeds, dealer);
    if (isRefusal(run)) throw new Problem('invalid_request', run.refused);

    const session = { ...placed, run };
    const deck = dealer.deck() === existing.deck ? undefined : dealer.deck();
    await insertSession(tx, placement, session, deck);
    return { session, isNew: true };
  });
}

function readRequest({ game, mode, options = {} }: StartSession) {
  const sent = { mode, options: validate(GAME_SCHEMAS[game].options, options, 'options') };
  const asked = RULES[game].completeRequest?.(sent) ?? sent;
  return { mode: chooseMode(game, asked.mode).mode, options: asked.options };
}

async function abandon(tx: Db, services: SessionServices, id: string): Promise<void> {
  const session = await readSession(tx, id);
  const run = abandonRun(RULES[session.game], session.run, runTime(session, services.clock()));
  await recordEnding(tx, services, session, { run });
}
