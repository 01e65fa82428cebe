import { expect, test } from '../support/fixtures.ts';
import { newName, playOurCastle, signUp } from '../support/players.ts';
import { CastlePlayer } from './castle-player.ts';

const ROWS = Array.from({ length: 30 }, (_, index) => `What is twice ${index}?,${2 * index}`);
const SHEET = ['Question,Answer', ...ROWS].join('\n');

test('a player is told when their league is reset, and when they are removed', async ({
  page,
  server,
  watchdog,
}) => {
  watchdog.allow(/status of 404/);
  const { token } = await server.post('/players', { name: newName() });
  const { id, code } = await server.post('/leagues', { name: 'Class 7B' }, token);
  async function asOwner(method: string, path: string, body?: string) {
    const type = body && { 'content-type': 'application/octet-stream' };
    const headers = { authorization: `Bearer ${token}`, ...type };
    const url = `${server.loopback}/api/v1/leagues/${id}${path}`;
    return (await fetch(url, { method, headers, body })).json();
  }
  async function startAfresh() {
    const upload = await asOwner('POST', '/uploads?name=7B.csv', SHEET);
    await server.post(`/leagues/${id}/questions`, { upload: upload.id, afresh: true }, token);
  }
  await startAfresh();

  const player = new CastlePlayer(page);
  const name = await signUp(page, `/join/${code}`);
  await playOurCastle(page);
  await page.getByRole('button', { name: 'Roll the die' }).waitFor();
  await startAfresh();
  await player.roll();
  await expect(page.getByText('The owner has reset')).toBeVisible();

  await page.getByRole('button', { name: 'Play again' }).click();
  await page.getByRole('button', { name: 'Roll the die' }).waitFor();
  const { members } = await asOwner('GET', '');
  await asOwner('DELETE', `/members/${members.find((member) => member.name === name).id}`);
  await player.roll();
  await expect(page.getByText('You are no longer in this league')).toBeVisible();
});
