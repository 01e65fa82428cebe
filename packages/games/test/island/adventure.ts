import { careful, stepTowards } from '../../../../testing/island-players.js';
import { sitDown } from '../table.ts';

/** A table at the island. `hero` and `state` overwrite the opening state, to set a scene. */
export function ashore({ hero = {}, state = {}, ...setup } = {}) {
  const table = sitDown('island', setup);
  Object.assign(table.run.state.hero, hero);
  Object.assign(table.run.state, state);

  const type = (text) => table.play({ type: 'command', text });
  return Object.assign(table, {
    type,
    /** What the island says to a command, or why it refuses. */
    hear(text) {
      const { refused, events } = type(text);
      return (
        refused ??
        events
          .slice(1)
          .map((event) => event.text)
          .join('\n')
      );
    },
    walkTo(square) {
      while (table.view.square !== square) type(stepTowards(table.view, [square]));
    },
    playUntil(done, player = careful) {
      while (table.run.status === 'playing' && !done(table.view)) type(player(table.view));
    },
  });
}

/** A battle on this square, with a hero who will outlast any test unless told otherwise. */
export function facing(square, { hero, ...setup } = {}) {
  const table = ashore({ ...setup, hero: { health: 10_000, ...hero }, state: { square } });
  table.type('examine');
  return table;
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed-${index}`);

export const noBattle = (view) => !view.battle;
