import { HERO_CLASSES, type HeroClass } from '@drawbridge/contract';
import { ENEMIES } from '../data/enemies.ts';
import { BARE_CRITICAL_CHANCE, WEAPON_TRAITS, type Strike } from '../data/items.ts';
import { heal, strengthOf, weaponFor } from '../hero.ts';
import { afflictEnemy, enemyHealth, rollDamage, woundEnemy, type Round } from './damage.ts';

const CRITICAL = 1.75;
const WEAKNESS = 1.25;
const RESISTANCE = 0.8;
const DAYBREAK_HEALING = 0.08;

interface Special {
  strike: Strike;
  force: number;
  then: (round: Round, damage: number) => void;
}

const SPECIALS: Record<HeroClass, Special> = {
  warrior: { strike: 'attack', force: 0.75, then: (round) => afflictEnemy(round, 'stun') },
  mage: { strike: 'magic', force: 1.3, then: (round) => afflictEnemy(round, 'burn') },
  priest: {
    strike: 'magic',
    force: 1.2,
    then(round, damage) {
      round.battle.heroAilments = {};
      heal(round, Math.ceil(damage * DAYBREAK_HEALING), 'The light washes you clean.');
    },
  },
};

export function strikePlainly(round: Round, strike: Strike): void {
  const weapon = weaponFor(round.state.hero, strike);
  land(round, strike, 1, `Your ${weapon?.name ?? (strike === 'attack' ? 'fist' : 'spell')}`);
  if (weapon && round.dice.chance(weapon.chance)) {
    afflictEnemy(round, WEAPON_TRAITS[weapon.kind].inflicts);
  }
}

export function strikeSpecially(round: Round): void {
  const heroClass = round.state.hero.class;
  const { strike, force, then } = SPECIALS[heroClass];
  then(round, land(round, strike, force, HERO_CLASSES[heroClass].special.name));
}

function land(round: Round, strike: Strike, force: number, subject: string): number {
  const { state, battle, dice, tell } = round;
  const { hero } = state;
  const { name, weakTo, resists, heavy } = ENEMIES[battle.enemy];
  const weapon = weaponFor(hero, strike);

  const criticalChance = weapon ? WEAPON_TRAITS[weapon.kind].criticalChance : BARE_CRITICAL_CHANCE;
  const critical = battle.opening || dice.chance(criticalChance);
  const weaknesses =
    Number(weakTo.heroClass === hero.class) + Number(weakTo.weapon === weapon?.kind);
  const resisted = resists === strike;
  const scale = WEAKNESS ** weaknesses * (resisted ? RESISTANCE : 1) * (critical ? CRITICAL : 1);
  const damage = rollDamage(dice, strengthOf(hero, strike) * force * scale);

  const remarks = [
    critical && 'Critical hit!',
    weaknesses && 'A weakness!',
    resisted && 'Resisted.',
  ];
  const text = [`${subject} hits the ${name} for ${damage}.`, ...remarks].filter(Boolean).join(' ');
  woundEnemy(round, damage, text, critical);
  battle.opening = false;

  if (battle.threat && heavy.spoiltBy === strike && enemyHealth(state, battle.enemy) > 0) {
    battle.threat = false;
    tell('effect', `That spoils the ${heavy.name}!`);
  }
  return damage;
}
