// Prints the balance table of docs/island.md.
import { HERO_CLASS_IDS } from '../packages/contract/src/constants.ts';
import { artless, careful, headlong } from '../testing/island-players.js';
import { simulate } from '../testing/island-simulation.js';

const ADVENTURES = 1_000;

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const percent = ({ winRate }) => `${(winRate * 100).toFixed(1)}%`;

printRow('Class', 'Careful', 'Artless', 'Headlong', 'Commands in a careful win');
printRow(...Array(5).fill('---'));
for (const mode of HERO_CLASS_IDS) {
  const results = [careful, artless, headlong].map((player) => simulate(mode, player, ADVENTURES));
  printRow(mode, ...results.map(percent), results[0].medianCommands);
}
