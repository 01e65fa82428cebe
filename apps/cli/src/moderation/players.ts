import {
  issuedCodeSchema,
  playerListSchema,
  playerRecordSchema,
  RECOVERY_PATH,
  type PlayerList,
} from '@drawbridge/contract';
import { Command } from 'commander';
import { withAdmin } from '../admin/connect.ts';
import { adminCommand, type AdminFlags } from '../command.ts';
import { say, sayJson } from '../terminal.ts';
import { listCommand, showList, type ListFlags, type Listing } from './listing.ts';
import { minuteOf } from './times.ts';

const PLAYERS: Listing<PlayerList> = {
  schema: playerListSchema,
  headings: ['Id', 'Name', 'Joined (UTC)', 'Banned (UTC)'],
  rows: ({ players }) =>
    players.map(({ id, name, createdAt, bannedAt = '' }) => [
      id,
      name,
      minuteOf(createdAt),
      minuteOf(bannedAt),
    ]),
  none: 'There are no such players.',
};

const playerCommand = (name: string, description: string, example = 'Ada') =>
  adminCommand(name, description, `drawbridge players ${name} ${example}`).argument(
    '<player>',
    'a name or an id',
  );

export function playersCommand(): Command {
  const find = listCommand('find', 'List players, the newest first', 'drawbridge players find ada')
    .argument('[text]', 'part of a name, or a whole id')
    .option('--banned', 'only those who are banned')
    .action((search: string | undefined, flags: ListFlags & { banned?: boolean }) =>
      showList(PLAYERS, '/players', { search, banned: flags.banned }, flags),
    );

  const rename = playerCommand(
    'rename',
    'Rename a player, also to a name that the filter refuses',
    'Ada "Ada Lovelace"',
  )
    .argument('<name>', 'their new name')
    .action((player: string, name: string, flags: AdminFlags) =>
      changePlayer('rename', { player, name }, flags, 'is their name now'),
    );

  const ban = playerCommand(
    'ban',
    'Take a player off every board, and stop them starting games',
  ).action((player: string, flags: AdminFlags) =>
    changePlayer('ban', { player }, flags, 'is banned, and on no board'),
  );

  const unban = playerCommand('unban', 'Let a player back, with their results').action(
    (player: string, flags: AdminFlags) =>
      changePlayer('unban', { player }, flags, 'may play, and their results count'),
  );

  return new Command('players')
    .description('Find, rename, ban and recover players')
    .addCommand(find)
    .addCommand(rename)
    .addCommand(ban)
    .addCommand(unban)
    .addCommand(
      playerCommand('recover', 'Make a code and a link for a player who lost their cookie').action(
        recover,
      ),
    );
}

async function changePlayer(
  action: string,
  body: object,
  flags: AdminFlags,
  outcome: string,
): Promise<void> {
  const player = await withAdmin(flags, (client) =>
    client.post(`/players/${action}`, body, playerRecordSchema),
  );
  if (flags.json) sayJson(player);
  else say(`${player.name} ${outcome}.`);
}

async function recover(reference: string, flags: AdminFlags): Promise<void> {
  const issued = await withAdmin(flags, async (client, home) => {
    const { player, code } = await client.post(
      '/players/recover',
      { player: reference },
      issuedCodeSchema,
    );
    return { player, code, link: `${home}${RECOVERY_PATH}#${code}` };
  });
  if (flags.json) {
    sayJson(issued);
    return;
  }

  say(`Whoever has this code or link can play as ${issued.player.name}. Any older code is void.`);
  say(`Code: ${issued.code}`);
  say(`Link: ${issued.link}`);
  if (!flags.url) say('If players reach the game at another address, put that in the link.');
}
