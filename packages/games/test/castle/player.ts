export const rightAnswer = (view) => ({
  type: 'answer',
  text: view.question.prompt.replace('Q', 'secret'),
});

export const WRONG_ANSWER = { type: 'answer', text: 'turnip' };

export function bestMove(view) {
  if (view.phase === 'question') return rightAnswer(view);
  if (view.phase === 'coin') return { type: 'call', side: 'heads' };
  return { type: view.phase === 'roll' ? 'roll' : 'open' };
}

export function climbUntil(table, arrived) {
  while (!arrived(table.view)) table.play(bestMove(table.view));
  return table;
}

export const atTrial = (level, label) => (view) =>
  view.level === level &&
  view.trials.some((trial) => trial.label === label && trial.state === 'current');

export const atDragon = (view) => view.phase === 'coin';
