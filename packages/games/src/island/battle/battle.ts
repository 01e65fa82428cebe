import { HERO_CLASSES } from '@drawbridge/contract';
import { refuse, type Refusal } from '../../engine/game.ts';
import { ENEMIES } from '../data/enemies.ts';
import type { Place } from '../data/place.ts';
import { arrive, takeFind } from '../exploring.ts';
import { defenceOf } from '../hero.ts';
import { drinkPotion } from '../inventory.ts';
import type { Turn } from '../turn.ts';
import { enemyHealth, type Round } from './damage.ts';
import { enemyTurn } from './enemy-turn.ts';
import { strikePlainly, strikeSpecially } from './strikes.ts';

const SPECIAL_REST = 4;
const WARD_TURNS = 2;
const FLEE_CHANCE = 0.75;

export type BattleAction = 'attack' | 'magic' | 'special' | 'ward' | 'flee' | 'potion';

export function beginBattle({ state, tell }: Turn, guard: NonNullable<Place['guard']>): void {
  const { enemy, appears } = guard;
  const isFirstBattle = Object.keys(state.wounds).length === 0;
  const again = `You face the ${ENEMIES[enemy].name} again. Nothing has been forgotten, or healed.`;
  tell('enemy', enemy in state.wounds ? again : appears);
  if (isFirstBattle) tell('reply', 'In battle: attack, magic, special, ward, potion or flee.');

  state.wounds[enemy] ??= 0;
  state.battle = {
    enemy,
    enemyAilments: {},
    heroAilments: {},
    threat: false,
    opening: false,
    ward: 0,
  };
}

export function fight(round: Round, action: BattleAction): Refusal | undefined {
  const { state, battle, tell } = round;
  const { hero } = state;
  const refusal = action === 'potion' ? drinkPotion(round) : act(round, action);
  if (refusal || !state.battle) return refusal;

  hero.specialIn = action === 'special' ? SPECIAL_REST : Math.max(0, hero.specialIn - 1);
  enemyTurn(round);

  const { name } = ENEMIES[battle.enemy];
  if (hero.health === 0) {
    tell(
      'defeat',
      `So ends the tale of ${hero.name} the ${hero.className}, felled by the ${name}.`,
    );
  } else if (enemyHealth(state, battle.enemy) === 0) {
    state.battle = undefined;
    hero.specialIn = 0;
    tell('victory', `You have beaten the ${name}!`);
    takeFind(round);
  }
  return undefined;
}

function act(round: Round, action: Exclude<BattleAction, 'potion'>): Refusal | undefined {
  const { state, battle, tell } = round;
  const { specialIn, class: heroClass } = state.hero;
  if (action === 'special' && specialIn > 0) {
    const turns = specialIn === 1 ? 'one more turn' : `${specialIn} more turns`;
    return refuse(`${HERO_CLASSES[heroClass].special.name} needs ${turns} to gather.`);
  }

  state.turns++;
  if (action === 'special') {
    strikeSpecially(round);
  } else if (action === 'ward') {
    battle.ward = WARD_TURNS;
    tell('effect', `A ward hums round you: defence ${defenceOf(state)}, this turn and next.`);
  } else if (action === 'flee') {
    flee(round);
  } else {
    strikePlainly(round, action);
  }
  return undefined;
}

function flee(round: Round): void {
  const { state, dice, tell } = round;
  if (!dice.chance(FLEE_CHANCE)) {
    tell('effect', 'You turn to run, and trip over your own dignity.');
    return;
  }
  state.battle = undefined;
  tell('story', 'You run back the way you came. The ballads can leave this part out.');
  arrive(round, state.cameFrom);
}
