import { isRefusal, playMove, RULES, startRun, viewRun } from '../packages/games/src/index.ts';

/** Plays one adventure on the real engine. The same seed gives the same adventure. */
function playAdventure(mode, player, seed) {
  const { island } = RULES;
  let run = startRun(island, { mode, options: {}, playerName: 'Hero' }, { seed }, {});
  while (run.status === 'playing') {
    const text = player(viewRun(island, run, 0));
    const played = playMove(island, run, { type: 'command', text }, 0, {});
    if (isRefusal(played)) throw new Error(`"${text}" was refused: ${played.refused}`);
    run = played.run;
  }
  return run;
}

export function simulate(mode, player, adventures) {
  const wins = Array.from({ length: adventures }, (_, index) =>
    playAdventure(mode, player, `${mode}-${index}`),
  ).filter(({ status }) => status === 'won');

  const lengths = wins.map(({ seq }) => seq).sort((a, b) => a - b);
  return { winRate: wins.length / adventures, medianCommands: lengths[lengths.length >> 1] };
}
