import { randomBytes, randomUUID } from 'node:crypto';
import { GAME_SCHEMAS, type Player, type StartSession } from '@drawbridge/contract';
import { abandonRun, isRefusal, RULES, startRun } from '@drawbridge/games';
import { MissingQuestions, type Deck } from '@drawbridge/questions';
import { asJson, type Db } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { Problem } from '../http/problem.ts';
import { validate } from '../http/validation.ts';
import type { Services } from '../services.ts';
import { chooseMode } from './catalogue.ts';
import { dealerFor } from './dealer.ts';
import { recordEnding } from './ending.ts';
import { fromRow, runTime, type StoredSession } from './stored.ts';

export async function startSession(
  services: Services,
  player: Player,
  request: StartSession,
): Promise<StoredSession> {
  const { game } = request;
  const { mode } = chooseMode(game, request.mode);
  const options = validate(GAME_SCHEMAS[game].options, request.options ?? {}, 'options');

  const bank = services.bank.current;
  const missing = RULES[game].needs.find((kind) => !bank.has(kind));
  if (missing) throw new MissingQuestions(missing);

  const playerId = player.id;
  const slot = `${game}/${mode}`;

  return services.db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await vacate(tx, services, playerId, slot);

    const where = { playerId_game: { playerId, game } };
    const memory = await tx.memory.findUnique({ where });
    const stored = (memory?.deck ?? {}) as unknown as Deck;
    const dealer = dealerFor(bank, stored);

    const setup = { mode, options, playerName: player.name, memory: memory?.notes ?? undefined };
    const run = startRun(RULES[game], setup, { seed: randomBytes(32).toString('hex') }, dealer);
    if (isRefusal(run)) throw new Problem('invalid_request', run.refused);

    const deck = dealer.changedDeck();
    if (!memory) await tx.memory.createMany({ data: { playerId, game, deck: asJson(deck ?? {}) } });
    else if (deck) await tx.memory.update({ where, data: { deck: asJson(deck) } });

    const session = { id: randomUUID(), playerId, game, mode, startedAt: services.clock() };
    await tx.session.createMany({
      data: { ...session, slot, seq: run.seq, status: run.status, run: asJson(run) },
    });
    return { ...session, run };
  });
}

/** Ends the session that holds the slot, trying again if a move slips in first. */
async function vacate(tx: Db, services: Services, playerId: string, slot: string): Promise<void> {
  const row = await tx.session.findUnique({ where: { playerId_slot: { playerId, slot } } });
  if (!row) return;

  const session = fromRow(row);
  const run = abandonRun(RULES[session.game], session.run, runTime(session, services.clock()));
  const ended = await recordEnding(tx, services.settings, session, { run });
  if (!ended) await vacate(tx, services, playerId, slot);
}
