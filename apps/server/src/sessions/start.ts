import { randomBytes, randomUUID } from 'node:crypto';
import { GAME_SCHEMAS, type Player, type StartSession } from '@drawbridge/contract';
import { abandonRun, isRefusal, RULES, startRun } from '@drawbridge/games';
import { asJson, type Db, type Rows } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { Problem } from '../http/problem.ts';
import { validate } from '../http/validation.ts';
import { chooseLeague } from '../leagues/castle/choose.ts';
import { holdMembership } from '../leagues/locks.ts';
import { refuseIfBanned } from '../players/bans.ts';
import type { Services } from '../services.ts';
import { chooseMode } from './catalogue.ts';
import type { StoredDeck } from './dealer.ts';
import { recordEnding } from './ending.ts';
import { readNotes } from './notes.ts';
import { sourceFor } from './source.ts';
import { fromRow, puzzleDay, runTime, type SessionKind, type StoredSession } from './stored.ts';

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
  const slot = [game, mode, day ?? leagueId].filter(Boolean).join('/');
  const source = await sourceFor(services, kind);

  return services.db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await refuseIfBanned(tx, playerId);
    if (leagueId) await holdMembership(tx, leagueId, playerId);
    const todays =
      day && (await tx.session.findUnique({ where: { playerId_slot: { playerId, slot } } }));
    if (todays) return { session: fromRow(todays), isNew: false };
    await endOpenSession(tx, services, playerId, kind);

    const deck = source.firstDeck(await readDeck(tx, playerId, source.deck));
    const dealer = source.dealer(deck);
    const memory = await readNotes(tx, playerId, game);
    const seeds = { seed: randomBytes(32).toString('hex'), sharedSeed: source.sharedSeed };

    const run = startRun(
      RULES[game],
      { mode, options, playerName: player.name, memory },
      seeds,
      dealer,
    );
    if (isRefusal(run)) throw new Problem('invalid_request', run.refused);
    await writeDeck(tx, { playerId, name: source.deck, leagueId }, dealer.changedDeck() ?? deck);

    const session = { ...kind, id: randomUUID(), playerId };
    await tx.session.createMany({
      data: {
        ...session,
        slot,
        deck: source.deck,
        seq: run.seq,
        status: run.status,
        run: asJson(run),
      },
    });
    return { session: { ...session, run }, isNew: true };
  });
}

function readRequest({ game, mode, options = {} }: StartSession) {
  const sent = { mode, options: validate(GAME_SCHEMAS[game].options, options, 'options') };
  const asked = RULES[game].completeRequest?.(sent) ?? sent;
  return { mode: chooseMode(game, asked.mode).mode, options: asked.options };
}

/** Tries again if a move slips in first. */
async function endOpenSession(
  tx: Db,
  services: Services,
  playerId: string,
  kind: SessionKind,
): Promise<void> {
  const { game, mode, leagueId } = kind;
  const row = await tx.session.findFirst({
    where: { playerId, slot: { not: null }, game, mode, leagueId, status: 'playing' },
  });
  if (!row) return;

  const session = fromRow(row);
  const run = abandonRun(RULES[game], session.run, runTime(session, services.clock()));
  const ended = await recordEnding(tx, services.settings, session, { run });
  if (!ended) await endOpenSession(tx, services, playerId, kind);
}

async function readDeck(tx: Db, playerId: string, name: string): Promise<StoredDeck> {
  const row = await tx.deck.findUnique({ where: { playerId_name: { playerId, name } } });
  return (row?.laps ?? {}) as StoredDeck;
}

async function writeDeck(
  tx: Db,
  { playerId, name, leagueId }: Omit<Rows.Deck, 'laps'>,
  deck: StoredDeck,
): Promise<void> {
  const laps = asJson(deck);
  await tx.deck.upsert({
    where: { playerId_name: { playerId, name } },
    create: { playerId, name, leagueId, laps },
    update: { laps },
  });
}
