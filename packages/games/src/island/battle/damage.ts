import { AILMENTS, type Ailment, type IslandEnemyId } from '@drawbridge/contract';
import type { Stream } from '../../engine/random.ts';
import { ENEMIES } from '../data/enemies.ts';
import type { Adventure, Ailments, Battle } from '../state.ts';
import type { Turn } from '../turn.ts';

export interface Round extends Turn {
  battle: Battle;
}

/** An enemy has many times a hero's health, so a lingering hurt takes more of it. */
export const AILMENT_RULES: Record<
  Ailment,
  { turns: number; toHero: number; toEnemy: number; word: string }
> = {
  poison: { turns: 4, toHero: 4, toEnemy: 14, word: 'poisoned' },
  burn: { turns: 2, toHero: 7, toEnemy: 22, word: 'burning' },
  stun: { turns: 1, toHero: 0, toEnemy: 0, word: 'stunned' },
};

/** Within a quarter either way, and never nothing. */
export const rollDamage = (dice: Stream, average: number) =>
  Math.max(1, Math.round((average * dice.int(75, 125)) / 100));

export const enemyHealth = ({ wounds }: Adventure, enemy: IslandEnemyId) =>
  Math.max(0, ENEMIES[enemy].health - (wounds[enemy] ?? 0));

export const ailing = (ailments: Ailments) => AILMENTS.filter((ailment) => ailments[ailment]);

export function woundEnemy(round: Round, amount: number, text: string, critical = false): void {
  const { state, battle } = round;
  state.wounds[battle.enemy] = (state.wounds[battle.enemy] ?? 0) + amount;
  round.tell('hit', text, { amount, critical });
}

export function woundHero(round: Round, amount: number, text: string, critical = false): void {
  const { hero } = round.state;
  hero.health = Math.max(0, hero.health - amount);
  round.tell('hurt', text, { amount, critical });
}

export function afflictEnemy({ state, battle, tell }: Round, ailment: Ailment): void {
  if (enemyHealth(state, battle.enemy) === 0) return;
  const { turns, word } = AILMENT_RULES[ailment];
  battle.enemyAilments[ailment] = turns;
  tell('effect', `You leave the ${ENEMIES[battle.enemy].name} ${word}!`);
}

export function afflictHero({ battle, tell }: Round, ailment: Ailment): void {
  const { turns, word } = AILMENT_RULES[ailment];
  battle.heroAilments[ailment] = turns;
  tell('effect', `You are ${word}!`);
}

/** Uses up one turn of an ailment, and says whether there was one. */
export function endure(ailments: Ailments, ailment: Ailment): boolean {
  const turns = ailments[ailment];
  if (turns) ailments[ailment] = turns - 1;
  return Boolean(turns);
}
