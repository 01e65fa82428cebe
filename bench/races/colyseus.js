import { answerTo } from '../../testing/castle-player.js';
import { forkServer } from '../moves/harness.js';
import { requireOfPeer } from '../moves/peer.js';

/** The castle's average, so that racers fall about as often. */
const RIGHT = 0.79;

/** Without `patchMs` it sends changes at its own default rate, every 50 ms. */
export async function startColyseus(patchMs) {
  const { Client } = requireOfPeer('colyseus.js');
  const script = new URL('../peer/race-server.cjs', import.meta.url);
  const server = await forkServer(script, '', [], patchMs && { PATCH_MS: patchMs });
  const client = new Client(server.url);

  function seat(room, onScreen) {
    // Only the sampled screens are decoded, so that the load does not crowd the server out.
    if (!onScreen) room.serializer.patch = () => undefined;
    else room.onStateChange(({ racers }) => onScreen([...racers.values()]));

    let view, answered;
    const begun = new Promise((resolve) => (answered = resolve));
    room.onMessage('view', (next) => answered((view = next)));
    return {
      begun,
      bytes: () => room.connection.transport.ws._socket.bytesRead,
      leave: () => room.leave(),
      isDone: () => view.phase === 'over',
      move() {
        const isRight = view.prompt && Math.random() < RIGHT;
        room.send('move', { text: isRight ? answerTo(view) : 'no idea' });
        return new Promise((resolve) => (answered = resolve));
      },
    };
  }

  return {
    pid: server.pid,
    stop: server.stop,
    async race() {
      const hosted = await client.create('race');
      hosted.serializer.patch = () => undefined;
      hosted.onMessage('view', () => undefined);
      const { roomId } = hosted;
      return {
        join: async (name, onScreen) => seat(await client.joinById(roomId, { name }), onScreen),
        start: () => hosted.send('start'),
        end() {
          hosted.send('end');
          return new Promise((resolve) => hosted.onMessage('ended', () => resolve()));
        },
        leave: () => hosted.leave(),
      };
    },
  };
}
