// Players of Lithuin Island. Each is a function from the view to a command, and knows only what a
// person could: the view, and the marked map on the help page.
import {
  HEADINGS,
  isLand,
  ISLAND_MAP,
  ISLAND_SQUARES,
  squareBeside,
} from '../packages/contract/src/constants.ts';

/** The three guards, in the order that the notice at the start gives. */
const GUARDS = ['B2', 'B6', 'D5'];
const LOCKED = ['B6', 'D5'];

const isGuarded = (square) => ISLAND_MAP[square].markers.includes('enemy');
const isCleared = (view, square) => view.map.some((seen) => seen.square === square && seen.cleared);

/** The first step of a shortest walk to the nearest of `targets`, by no other locked door. */
export function stepTowards(view, targets) {
  const walks = new Map([[view.square, undefined]]);
  for (const [square, first] of walks) {
    if (targets.includes(square)) return first && `go ${first}`;
    for (const heading of HEADINGS) {
      const next = squareBeside(square, heading);
      const isOpen = isLand(next) && (!LOCKED.includes(next) || targets.includes(next));
      if (isOpen && !walks.has(next)) walks.set(next, first ?? heading);
    }
  }
  throw new Error(`No way from ${view.square} to ${targets}`);
}

const nextGuard = (view) => GUARDS.find((square) => !isCleared(view, square));

const strongestBasic = ({ hero }) => (hero.attack > hero.magic ? 'attack' : 'magic');

function betterGear({ inventory }) {
  const useful = inventory.filter(({ bonus }) => bonus > 0).sort((a, b) => b.bonus - a.bonus);
  const best = [true, false].map((shield) =>
    useful.find(({ kind }) => (kind === 'shield') === shield),
  );
  const spare = best.find((item) => item && !item.equipped);
  return spare && `equip ${spare.name.toLowerCase()}`;
}

/** Takes what lies unguarded, then beats the lesser enemies, nearest first, then the guards. */
function gather(view) {
  const left = ISLAND_SQUARES.filter(
    (square) => !isCleared(view, square) && !GUARDS.includes(square),
  );
  const targets = [left.filter((square) => !isGuarded(square)), left, [nextGuard(view)]];
  const drink = ['potion', 'liquid'].find((command) => view.commands.includes(command));
  const nearest = targets.find((squares) => squares.length > 0);
  return drink ?? betterGear(view) ?? stepTowards(view, nearest) ?? 'examine';
}

function fightWell(view) {
  if (view.battle.threat && !view.hero.warded) return 'ward';
  return view.commands.includes('special') ? 'special' : strongestBasic(view);
}

/** Gathers gear and heals; wards a heavy blow, and uses the special attack when it is ready. */
export const careful = (view) => (view.battle ? fightWell(view) : gather(view));

/** Gathers and heals just as well, but fights with one action only. */
export const artless = (view) => (view.battle ? strongestBasic(view) : gather(view));

/** Walks straight to the three guards, and fights with one action only. */
export const headlong = (view) =>
  view.battle ? strongestBasic(view) : (stepTowards(view, [nextGuard(view)]) ?? 'examine');
