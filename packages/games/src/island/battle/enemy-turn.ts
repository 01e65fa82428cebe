import { ENEMIES } from '../data/enemies.ts';
import { defenceOf } from '../hero.ts';
import {
  afflictHero,
  AILMENT_RULES,
  endure,
  enemyHealth,
  rollDamage,
  woundEnemy,
  woundHero,
  type Round,
} from './damage.ts';

const HEAVY_CHANCE = 0.2;
const HEAVY_FORCE = 1.75;
const CRITICAL_CHANCE = 0.12;
const CRITICAL_FORCE = 4;
const LINGERING = [
  ['poison', 'Poison'],
  ['burn', 'Fire'],
] as const;

/** Everything that happens between one of the hero's actions and the next. */
export function enemyTurn(round: Round): void {
  const { state, battle, dice, tell } = round;
  const { name, heavy } = ENEMIES[battle.enemy];
  const bothStand = () => state.hero.health > 0 && enemyHealth(state, battle.enemy) > 0;

  for (const [ailment, cause] of LINGERING) {
    const { toEnemy, toHero } = AILMENT_RULES[ailment];
    if (bothStand() && endure(battle.enemyAilments, ailment)) {
      woundEnemy(round, toEnemy, `${cause} costs the ${name} ${toEnemy}.`);
    }
    if (bothStand() && endure(battle.heroAilments, ailment)) {
      woundHero(round, toHero, `${cause} costs you ${toHero}.`);
    }
  }
  if (!bothStand()) return;

  const wasThreat = battle.threat;
  battle.threat = false;
  if (endure(battle.enemyAilments, 'stun')) {
    tell('effect', `No blow comes from the ${name}.`);
  } else if (wasThreat) {
    strikeHeavily(round);
  } else {
    strike(round);
  }
  battle.ward = Math.max(0, battle.ward - 1);
  if (!bothStand()) return;

  if (endure(battle.heroAilments, 'stun')) {
    tell('effect', 'You lose a turn, counting stars.');
    enemyTurn(round);
  } else if (!wasThreat && dice.chance(HEAVY_CHANCE)) {
    battle.threat = true;
    tell('warning', `${heavy.warning} Ward, or brace yourself!`);
  }
}

function strike(round: Round): void {
  const { name, blow } = ENEMIES[round.battle.enemy];
  const critical = round.dice.chance(CRITICAL_CHANCE);
  const damage = damageToHero(round, critical ? CRITICAL_FORCE : 1);
  const text = `The ${name} ${blow} for ${damage}.${critical ? ' Critical hit!' : ''}`;
  woundHero(round, damage, text, critical);
}

function strikeHeavily(round: Round): void {
  const { state, battle, tell } = round;
  const { name, heavy } = ENEMIES[battle.enemy];
  const damage = damageToHero(round, HEAVY_FORCE);
  const lands = battle.ward ? 'breaks on your ward' : 'catches you';
  woundHero(round, damage, `The ${heavy.name} ${lands} for ${damage}.`);
  if (state.hero.health === 0) return;

  if (battle.ward) {
    battle.opening = true;
    tell('effect', `That throws the ${name} off balance: your next blow will be critical.`);
  } else {
    afflictHero(round, heavy.inflicts);
  }
}

/** A defence of 100 halves a blow, and no defence stops one altogether. */
function damageToHero({ state, battle, dice }: Round, force: number): number {
  return rollDamage(dice, (ENEMIES[battle.enemy].power * force * 100) / (100 + defenceOf(state)));
}
