// A sprint like the castle's on Colyseus: rooms in memory, with every racer's progress synchronised
// to all, and the answers kept from the clients.
const { Room, Server } = require('@colyseus/core');
const { MapSchema, schema } = require('@colyseus/schema');
const { WebSocketTransport } = require('@colyseus/ws-transport');
const questions = require('../../prisma/starter-bank/geography.json');

const LEVEL_STARTS = [0, 1, 5];
const COUNTDOWN_MS = 3_000;
const [CHEST, DRAGON] = [3, 9];

const Racer = schema({
  name: 'string',
  step: 'uint8',
  furthest: 'uint8',
  falls: 'uint16',
  place: 'uint8',
  points: 'uint8',
});
const State = schema({ status: 'string', racers: { map: Racer } });

class Race extends Room {
  runs = new Map();

  onCreate() {
    this.state = new State({ status: 'lobby', racers: new MapSchema() });
    if (process.env.PATCH_MS) this.patchRate = Number(process.env.PATCH_MS);
    this.onMessage('move', (client, { text }) => client.send('view', this.move(client, text)));
    this.onMessage('start', () => this.start());
    this.onMessage('end', (host) => this.end(host));
  }

  start() {
    this.state.status = 'countdown';
    this.clock.setTimeout(() => {
      this.state.status = 'running';
      this.broadcast('view', { phase: 'roll' });
    }, COUNTDOWN_MS);
  }

  end(host) {
    const { racers } = this.state;
    racers.forEach((racer) => (racer.points = 1 + racers.size - racer.place));
    this.state.status = 'over';
    this.broadcastPatch();
    host.send('ended');
  }

  /** The host gives no name, and only watches. */
  onJoin({ sessionId }, { name }) {
    if (!name) return;
    this.state.racers.set(sessionId, new Racer({ name, step: 0, furthest: 0, falls: 0, place: 1 }));
    this.runs.set(sessionId, { phase: 'roll', asked: 0, gainedAt: 0 });
  }

  move({ sessionId }, text) {
    const [racer, run] = [this.state.racers.get(sessionId), this.runs.get(sessionId)];
    if (run.phase === 'coin') return { phase: 'over' };

    const wasRoll = run.phase === 'roll';
    const answer = run.phase === 'question' && questions[run.asked++ % questions.length].answer;
    if (answer && text.toLowerCase() !== answer.toLowerCase()) {
      racer.step = LEVEL_STARTS.findLast((start) => start <= racer.step);
      racer.falls++;
    } else if (!wasRoll && ++racer.step > racer.furthest) {
      racer.furthest = racer.step;
      run.gainedAt = Date.now();
      this.place();
    }

    const { step, falls } = racer;
    const phases = { [CHEST]: 'chest', [DRAGON]: 'coin' };
    run.phase = !wasRoll && LEVEL_STARTS.includes(step) ? 'roll' : (phases[step] ?? 'question');
    const { prompt } = questions[run.asked % questions.length];
    return { phase: run.phase, step, falls, ...(run.phase === 'question' && { prompt }) };
  }

  place() {
    const gainedAt = (id) => this.runs.get(id).gainedAt;
    [...this.state.racers]
      .sort(([a, one], [b, other]) => other.furthest - one.furthest || gainedAt(a) - gainedAt(b))
      .forEach(([, racer], index) => (racer.place = index + 1));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('race', Race);
server.listen(Number(process.env.PORT), '127.0.0.1').then(() => process.send('listening'));
