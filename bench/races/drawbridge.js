import { once } from 'node:events';
import { Agent, get, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { ordinaryMove, startDrawbridge } from '../moves/drawbridge.js';

/** A phone's two connections: one for its stream, and one for its requests. */
function phoneAt(url) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const sockets = new Set();
  const phone = {
    headers: { 'content-type': 'application/json' },
    bytes: () => [...sockets].reduce((total, { bytesRead }) => total + bytesRead, 0),
    leave: () => sockets.forEach((socket) => socket.destroy()),
    /** Any failure ends the benchmark. */
    async call(path, body) {
      const options = { agent, headers: phone.headers, method: body ? 'POST' : 'GET' };
      const sent = request(`${url}/api/v1${path}`, options).end(body && JSON.stringify(body));
      const [response] = await once(sent, 'response').catch((error) => {
        if (!sent.reusedSocket) throw error;
        return [];
      });
      // The server had just closed an idle connection. A browser asks again, too.
      if (!response) return phone.call(path, body);
      sockets.add(response.socket);
      const reply = await json(response);
      if (response.statusCode >= 300) throw new Error(`${path}: ${JSON.stringify(reply)}`);
      if (reply.token) phone.headers.authorization = `Bearer ${reply.token}`;
      return reply;
    },
    /** Reads on when `onEvent` returns true, but no longer parses. */
    async follow(id, onEvent) {
      const options = { agent: false, headers: phone.headers };
      const [response] = await once(get(`${url}/api/v1/races/${id}/events`, options), 'response');
      sockets.add(response.socket);
      let [rest, isDeaf] = ['', false];
      response.on('error', () => undefined);
      response.on('data', (chunk) => {
        if (isDeaf) return;
        const events = (rest + chunk).split('\n\n');
        rest = events.pop();
        for (const event of events) isDeaf = onEvent(JSON.parse(event.slice(event.indexOf('{'))));
      });
    },
  };
  return phone;
}

const CASTLE_STEPS_BELOW = [0, 1, 5, 9];

function progressIn({ level, trials, falls }) {
  const trial = trials.findIndex(({ state }) => state === 'current');
  return { step: CASTLE_STEPS_BELOW[level - 1] + Math.max(trial, 0), falls };
}

async function join(url, { id, code }, nickname, onScreen) {
  const phone = phoneAt(url);
  await phone.call('/races/join', { code, nickname });

  let session, begin;
  const begun = new Promise((resolve) => (begin = resolve)).then(async (sessionId) => {
    session = await phone.call(`/sessions/${sessionId}`);
  });
  await phone.follow(id, (race) => {
    if (!race.session) return false;
    begin(race.session);
    onScreen?.(race.standings.map(({ name, run }) => ({ name, ...run })));
    return !onScreen;
  });

  return {
    begun,
    bytes: phone.bytes,
    leave: phone.leave,
    isDone: () => session.status !== 'playing',
    async move() {
      const { id, seq, view } = session;
      session = await phone.call(`/sessions/${id}/moves`, { seq, move: ordinaryMove(view) });
      if (session.seq !== seq + 1) throw new Error('A move was not applied');
      return progressIn(session.view);
    },
  };
}

export async function startRaces(databaseUrl) {
  const { url, pid, stop } = await startDrawbridge(databaseUrl);
  return {
    pid,
    stop,
    async race() {
      const host = phoneAt(url);
      const race = await host.call('/races', { nickname: 'Host', hostPlays: false, minutes: 5 });
      await host.follow(race.id, () => true);
      return {
        join: (name, onScreen) => join(url, race, name, onScreen),
        leave: host.leave,
        start: () => host.call(`/races/${race.id}/start`, {}),
        /** Gives each racer's progress as it was stored. */
        async end() {
          await host.call(`/races/${race.id}/end-heat`, {});
          const { standings } = await host.call(`/races/${race.id}`);
          return standings.map(({ name, run }) => ({ name, ...run }));
        },
      };
    },
  };
}
