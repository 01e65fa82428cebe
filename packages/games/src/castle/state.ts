import type { CastlePlaceId, CastleRules, Kind, Pictured, ModeOf } from '@drawbridge/contract';
import type { Asked } from './asked.ts';
import type { Attempt } from './attempt.ts';
import type { Coin } from './coin.ts';
import type { DiceStage, Stage } from './stages.ts';

export interface AtTrial {
  stage: DiceStage;
  place: CastlePlaceId;
  /** An index into the stage's trials. */
  trial: number;
}

export type Position =
  | { phase: 'roll'; stage: DiceStage; from?: DiceStage }
  | (AtTrial & { phase: 'question'; asked: Asked })
  | (AtTrial & { phase: 'chest' })
  | { phase: 'coin'; stage: Extract<Stage, 'drawbridge'>; coin: Coin };

export interface Miss extends Pictured {
  /** The move that missed it. Absent in games begun by older releases. */
  seq?: number;
  kind: Kind;
  prompt: string;
  typed: string;
  /** Absent in a game that release 0.1 began. */
  step?: number;
  /** These two only where the question allows its answer to be shown. */
  answer?: string;
  explanation?: string;
  appealSeq?: number;
  reportSeq?: number;
}

export interface CastleState {
  mode: ModeOf<'castle'>;
  /** Any trial may ask any kind of question, as in a league's castle. */
  anyKind?: true;
  topics?: string[];
  /** A contest's. Under any of them there are no hints, and the clock stops at the dragon. */
  rules?: CastleRules;
  lesson?: { length: number; right: number };
  attempt?: Attempt;
  /** Under a contest's rules: the clock at the furthest step or, in a lesson, the last right answer. */
  gainedAt?: number;
  position: Position;
  /** Time spent on each level up to `countedTo`, hint penalties included. */
  levelMs: number[];
  countedTo: number;
  /** The clock on leaving each level below the current one. */
  splits: number[];
  falls: number;
  hints: number;
  /** `trial` is -1 until the level's die has been rolled. */
  furthest: { stage: Stage; trial: number };
  missed: Miss[];
}
