import { HINT_PENALTY_MS, type CastleEvent, type CastleMove } from '@drawbridge/contract';
import { refuse, type Context, type Refusal, type Step } from '../engine/game.ts';
import { isTyped, markAnswer, offersHint } from './asked.ts';
import { isComeback, noteAnswer } from './attempt.ts';
import { failTrial, passTrial, rollDie, type Advance } from './climb.ts';
import { clockAt, countTime } from './clock.ts';
import { stepAt } from './course.ts';
import { STAGES } from './stages.ts';
import type { CastleState, Position } from './state.ts';

type CastleStep = Step<CastleState, CastleEvent>;
type AtQuestion = Extract<Position, { phase: 'question' }>;

/** The state is written on every move, so it must not grow with a very long game. */
const MISSES_KEPT = 50;

const WHAT_TO_DO: Record<Position['phase'], string> = {
  roll: 'Roll the die first.',
  question: 'The way is barred until you answer.',
  chest: 'You hold the key: open the chest.',
  coin: 'The dragon is waiting: heads or tails?',
};

export function applyMove(
  before: CastleState,
  move: CastleMove,
  context: Context,
): CastleStep | Refusal {
  const state = countTime(before, context.now);
  const { position } = state;

  if (move.type === 'roll' && position.phase === 'roll') {
    return moveOn(state, rollDie(position.stage, state, context));
  }
  if (move.type === 'answer' && position.phase === 'question') {
    return answer(state, position, move.text, context);
  }
  if (move.type === 'hint' && position.phase === 'question') {
    return takeHint(state, position);
  }
  if (move.type === 'open' && position.phase === 'chest') {
    return moveOn(state, passTrial(position, state, context), { type: 'chest-opened' });
  }
  if (move.type === 'call' && position.phase === 'coin') {
    const coin = { ...position.coin, called: move.side };
    return {
      state: { ...state, position: { ...position, coin } },
      events: [{ type: 'tossed', called: move.side, side: coin.side }],
    };
  }
  return refuse(WHAT_TO_DO[position.phase]);
}

function answer(before: CastleState, at: AtQuestion, text: string, context: Context): CastleStep {
  const { question, right } = markAnswer(at.asked, text, context);
  const state = noteAnswer(before, at, text, right);
  const verdict = {
    questionId: question.id,
    text,
    right,
    typed: isTyped(at.asked),
    durationMs: context.now - at.asked.at,
  };
  const judged = { type: 'judged', right } as const;
  if (right)
    return { ...moveOn(countRight(state), passTrial(at, state, context), judged), verdict };

  const { kind, prompt, reveal, explanation, picture, alt, explanationPicture, explanationAlt } =
    question;
  // A player's own set is none of the host's business, but a mark is the league owner's.
  const mayAppeal = state.attempt ? !isComeback(state, at) : verdict.typed && !question.fromSet;
  const appeal = mayAppeal && { appealSeq: context.seq };
  const report = !question.fromSet && { reportSeq: context.seq };
  const shown = reveal && {
    answer: question.answer,
    ...(explanation && { explanation }),
    ...(explanationPicture && { explanationPicture, explanationAlt }),
  };
  const place = { seq: context.seq, step: stepAt(at, state) };
  const miss = {
    ...place,
    kind,
    prompt,
    ...(picture && { picture, alt }),
    typed: text,
    ...shown,
    ...appeal,
    ...report,
  };
  const missed = [...state.missed, miss].slice(-MISSES_KEPT);
  const next = state.lesson ? passTrial(at, state, context) : failTrial(at, state);
  return { ...moveOn({ ...state, missed }, next, { ...judged, ...appeal }), verdict };
}

function countRight(state: CastleState): CastleState {
  const { lesson, countedTo } = state;
  if (!lesson || state.attempt) return state;
  return { ...state, lesson: { ...lesson, right: lesson.right + 1 }, gainedAt: countedTo };
}

function takeHint(state: CastleState, at: AtQuestion): CastleStep | Refusal {
  if (state.rules) return refuse('There are no hints in this game.');
  if (!offersHint(at.asked)) return refuse('Only a riddle that you type comes with a hint.');
  if (at.asked.hinted) return refuse('You already have the hint for this riddle.');

  return {
    state: {
      ...countTime(state, state.countedTo, HINT_PENALTY_MS),
      position: { ...at, asked: { ...at.asked, hinted: true } },
      hints: state.hints + 1,
    },
    events: [{ type: 'hinted', penaltyMs: HINT_PENALTY_MS }],
  };
}

function moveOn(state: CastleState, advance: Advance, ...causes: CastleEvent[]): CastleStep {
  const { position, events } = advance;
  const reached = { stage: position.stage, trial: 'trial' in position ? position.trial : -1 };
  const { level } = STAGES[reached.stage];
  const gain = level - STAGES[state.furthest.stage].level || reached.trial - state.furthest.trial;
  const gainsGround =
    state.rules && !state.lesson && stepAt(reached, state) > stepAt(state.furthest, state);
  const clock = clockAt(state, state.countedTo);

  return {
    state: {
      ...state,
      position,
      // A climb adds a split, and a fall takes back those of the levels lost.
      splits: Array.from({ length: level - 1 }, (_, below) => state.splits[below] ?? clock),
      ...(gainsGround && { gainedAt: clock }),
      furthest: gain > 0 ? reached : state.furthest,
      falls: state.falls + events.filter((event) => event.type === 'fell').length,
    },
    events: [...causes, ...events],
  };
}
