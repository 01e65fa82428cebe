import { CASTLE_PLACES, type CastleMiss, type CastleView } from '@drawbridge/contract';
import type { Viewpoint } from '../engine/game.ts';
import { hintFor, isTyped, offersHint, type Asked } from './asked.ts';
import { viewAttempt } from './attempt.ts';
import { timePerLevel } from './clock.ts';
import { commitmentTo, type Coin } from './coin.ts';
import { trialsOf } from './course.ts';
import { PLACES } from './places.ts';
import { namesKind, STAGES, TRIAL_LABELS } from './stages.ts';
import type { CastleState, Miss, Position } from './state.ts';
import { describeFurthest, sceneAt, stakesAt } from './story.ts';

export function viewCastle(state: CastleState, viewpoint: Viewpoint): CastleView {
  const { now, over, seq } = viewpoint;
  const { position, furthest } = state;
  const places = position.phase === 'coin' ? [] : CASTLE_PLACES[position.stage];

  const view: CastleView = {
    level: STAGES[position.stage].level,
    phase: over ? 'over' : position.phase,
    ...sceneAt(state, over),
    paths: places.map((id) => ({ id, name: PLACES[id].name })),
    trials: viewTrials(state),
    keys: keysHeld(position),
    splits: state.splits,
    ...(state.topics && { topics: state.topics }),
    ...(state.attempt && { lesson: viewAttempt(state, state.attempt) }),
    falls: state.falls,
    hints: state.hints,
    furthest: { level: STAGES[furthest.stage].level, label: describeFurthest(state) },
  };

  if ('place' in position) view.place = position.place;
  if (position.phase === 'coin') view.coin = viewCoin(position.coin);

  const lastMiss = state.missed.at(-1);
  if (lastMiss?.seq === seq && !over) view.miss = viewMiss(lastMiss, viewpoint);

  if (over) {
    const missed = state.missed.map((miss) => viewMiss(miss, viewpoint));
    view.summary = { levelMs: timePerLevel(state, now), missed };
  } else if (position.phase === 'roll') {
    view.die = places.length;
  } else if (position.phase === 'question') {
    view.question = viewQuestion(position.asked, stakesAt(position.stage, state), !state.rules);
  }
  return view;
}

function viewQuestion(asked: Asked, stakes: string, hints: boolean): CastleView['question'] {
  const { kind, difficulty, ungraded, prompt, answer, marking, picture, alt } = asked.question;
  return {
    kind,
    difficulty,
    ...(ungraded && { ungraded }),
    prompt,
    ...(picture && { picture, alt }),
    ...(asked.options && { choices: asked.options }),
    ...(marking && isTyped(asked) && { marking }),
    canHint: hints && offersHint(asked) && !asked.hinted,
    ...(asked.hinted && { hint: hintFor(answer, marking) }),
    stakes,
  };
}

function viewMiss(miss: Miss, { sealed, sealedSeqs }: Viewpoint): CastleMiss {
  const { seq, kind, prompt, picture, alt, typed, step, appealSeq, reportSeq } = miss;
  const { answer, explanation, explanationPicture, explanationAlt } = miss;
  const asked = { kind, prompt, picture, alt, typed, step, appealSeq, reportSeq };
  if (answer === undefined) return asked;
  const isSealed = sealed || (seq !== undefined && sealedSeqs.includes(seq));
  return isSealed
    ? { ...asked, sealed: true }
    : { ...asked, answer, explanation, explanationPicture, explanationAlt };
}

function viewCoin(coin: Coin): CastleView['coin'] {
  const { called, side, nonce } = coin;
  return { commitment: commitmentTo(coin), ...(called && { called, side, nonce }) };
}

function viewTrials(state: CastleState): CastleView['trials'] {
  const { position, anyKind } = state;
  const current = 'trial' in position ? position.trial : -1;
  return trialsOf(position.stage, state).map((trial, index) => {
    const id = anyKind && namesKind(trial) ? 'question' : trial.id;
    const label = TRIAL_LABELS[id];
    if (index === current) return { id, label, state: 'current' };
    return { id, label, state: index < current ? 'done' : 'ahead' };
  });
}

/** Keys follow from where the player stands, so a fall cannot fail to take them. */
function keysHeld(position: Position): CastleView['keys'] {
  if (position.phase === 'coin') return ['gate'];
  return position.phase === 'chest' ? ['chest'] : [];
}
