import type { CastleLevel } from '@drawbridge/contract';
import { itemAt } from '../engine/random.ts';
import { isComeback } from './attempt.ts';
import type { Coin } from './coin.ts';
import { stageAfterMiss, trialsOf } from './course.ts';
import { PLACES } from './places.ts';
import { LESSON_LINES, PLAIN_LINES } from './plain-lines.ts';
import { STAGES, type DiceStage } from './stages.ts';
import type { AtTrial, CastleState, Position } from './state.ts';

interface Scene {
  title: string;
  story: string;
}

const LEVEL_NAMES: Record<CastleLevel, string> = {
  1: 'Cells',
  2: 'Castle',
  3: 'Grounds',
  4: 'Drawbridge',
};

const ARRIVALS: Record<DiceStage, string> = {
  cells: 'Your cell door has rusted through. Four passages lead into the dark; let the die choose.',
  escapes: 'Wrong, and boots are coming. Two narrow ways remain. Roll for one, quickly.',
  castle: 'You come up into torchlight. Four rooms, and in each a keeper, a key and a chest.',
  grounds: 'Night air at last. Five paths cross the grounds, and each has a key to the gate.',
};

const RETURNS: Partial<Record<DiceStage, string>> = {
  cells: 'The guards march you down, and the bars slam. Happily, nobody has mended the lock.',
  castle: 'The guards take pity, and only march you back indoors. Roll again.',
};

/** In a sprint, where a miss restarts only the level. */
const RESTARTS: Partial<Record<DiceStage, string>> = {
  castle: 'The door slams, and you are back in the passage. Roll again.',
  grounds: 'The guards chase you back across the lawn. Roll again.',
};

const DEAD_END = 'Wrong again, and the tunnel winds back to your own cell. Roll afresh.';

const STAKES: Record<DiceStage, string> = {
  cells: 'A wrong answer sends you back to the cells.',
  escapes: 'Miss it, and you get a second chance at a riddle.',
  castle: 'A wrong answer sends you back into the castle.',
  grounds: 'A wrong answer sends you back to the grounds.',
};

export function sceneAt(state: CastleState, over: boolean): Scene {
  const { position, rules, lesson } = state;
  if (position.phase === 'coin' && position.coin.called) return ending(position.coin);
  if (over && rules) return { title: 'The gates close', story: 'This run is over.' };
  if (over) return { title: 'You gave up', story: 'The castle will keep. It has had practice.' };

  switch (position.phase) {
    case 'roll': {
      const { stage, from } = position;
      return { title: `The ${LEVEL_NAMES[STAGES[stage].level]}`, story: arrival(stage, from) };
    }
    case 'coin':
      return {
        title: 'The Drawbridge',
        story:
          'The gate swings open, and a dragon lands on the bridge. She flips a coin and traps it under one claw. “A ride, or supper. Call it.”',
      };
    default: {
      const { name, lines } = PLACES[position.place];
      if (lesson) return { title: `The ${name}`, story: lessonLine(position) };
      const plainLine = isStandIn(position) && PLAIN_LINES[position.place]?.[position.trial];
      return { title: `The ${name}`, story: plainLine || itemAt(lines, position.trial) };
    }
  }
}

function lessonLine({ place, trial }: AtTrial): string {
  const { openings, onward } = LESSON_LINES;
  if (trial > 0) return itemAt(onward, (trial - 1) % onward.length);
  return openings[place] ?? PLAIN_LINES[place]?.[0] ?? itemAt(PLACES[place].lines, 0);
}

/** Whether the question is of another kind than its trial asked for. */
function isStandIn(position: Position): boolean {
  if (position.phase !== 'question') return false;
  const { asks } = itemAt(STAGES[position.stage].trials, position.trial);
  return asks?.kind !== position.asked.question.kind;
}

export function stakesAt(stage: DiceStage, state: CastleState): string {
  if (state.attempt) {
    return 'trial' in state.position && isComeback(state, state.position)
      ? 'You missed this one before. It is only practice now.'
      : 'Your first answer is the one that counts.';
  }
  if (state.lesson) return 'Each question is asked once, and right answers count most.';
  const below = stageAfterMiss(stage, state);
  if (below === stage) return 'A wrong answer starts this level again.';
  return state.anyKind && below === 'escapes'
    ? 'Miss it, and you get a second chance.'
    : STAKES[below];
}

export function describeFurthest(state: CastleState): string {
  const { stage, trial } = state.furthest;
  const trials = trialsOf(stage, state);
  const where = `the ${LEVEL_NAMES[STAGES[stage].level]}`;
  return trial >= 0 && trials.length > 1
    ? `${where}, step ${trial + 1} of ${trials.length}`
    : where;
}

function arrival(stage: DiceStage, from: DiceStage | undefined): string {
  if (from === 'escapes' && stage === 'cells') return DEAD_END;
  if (from === stage) return RESTARTS[stage] ?? ARRIVALS[stage];
  const fell = from !== undefined && STAGES[from].level > STAGES[stage].level;
  return (fell ? RETURNS[stage] : undefined) ?? ARRIVALS[stage];
}

function ending({ side, called }: Coin): Scene {
  return side === called
    ? {
        title: 'Freedom',
        story: `She lifts her claw: ${side}. A dragon keeps her word. You climb on, and the castle drops away beneath you.`,
      }
    : {
        title: 'Supper',
        story: `She lifts her claw: ${side}. “What a pity,” she says, tying on a napkin.`,
      };
}
