import type { CastlePlaceId } from '@drawbridge/contract';

interface Place {
  name: string;
  /** What the keeper says or does at each of the stage's trials. */
  lines: readonly string[];
}

export const PLACES: Record<CastlePlaceId, Place> = {
  guardroom: {
    name: 'Guardroom',
    lines: ['The jailer has lost at cards all night. “Get this right, and I never saw you.”'],
  },
  oubliette: {
    name: 'Oubliette',
    lines: ['A prisoner with a beard to his knees knows a loose stone. He wants some news first.'],
  },
  'wine-cellar': {
    name: 'Wine Cellar',
    lines: ['The cellarer peers round a barrel. “Settle a bet for me, and the stairs are yours.”'],
  },
  crypt: {
    name: 'Crypt',
    lines: ['A polite ghost drifts across the door. “So sorry. One small question, if I may.”'],
  },
  drain: {
    name: 'Drain',
    lines: ['The Rat Queen sits on the grating, combing her whiskers. Her toll is one riddle.'],
  },
  crawlway: {
    name: 'Crawlway',
    lines: ['A spider lowers herself to your nose. “Guess this, dear, and I’ll mind my web.”'],
  },
  'great-hall': {
    name: 'Great Hall',
    lines: [
      'The jester is lounging on the throne. “A guest! Guess this, or I ring every bell I own.”',
      '“Luck!” He dangles a small brass key from his hat. “Now something a fool would know.”',
      'He throws you the key, and cartwheels off the chest behind the throne.',
      'Inside lies a scroll: the royal accounts. Put them right, and the doors will open.',
    ],
  },
  library: {
    name: 'Library',
    lines: [
      'The archivist hushes you before you have made a sound, and whispers a riddle.',
      'She nods, and draws a brass key from the pages of an atlas. “One more. Quietly.”',
      'The key is yours. Under a drift of overdue books stands a chest.',
      'The scroll inside holds a single sum. The bookcase will swing aside for its answer.',
    ],
  },
  armoury: {
    name: 'Armoury',
    lines: [
      'An empty suit of armour steps off its stand. A riddle echoes up from its boots.',
      'The visor creaks open on a brass key. “WELL PARRIED. AGAIN.”',
      'It salutes, drops the key in your hand, and points its sword at an iron-bound chest.',
      'No weapon, only a scroll. The sum on it is the combination to the yard door.',
    ],
  },
  kitchens: {
    name: 'Kitchens',
    lines: [
      'The cook bars the way with a ladle. “Nobody crosses my floor without earning it.”',
      'She fishes a brass key out of the soup. “Not bad. Here comes the second course.”',
      'The key is still warm. It fits the chest behind the flour sacks.',
      'You unroll her secret recipe. Finish its sum, and she will unbolt the back door.',
    ],
  },
  stables: {
    name: 'Stables',
    lines: [
      'The king’s old warhorse looks over his door, the gate key on his bridle. “Four fences,” he says.',
      'He snorts. “Any pony could clear that. Try this one.”',
      '“Stable gossip, now. Do I believe it?”',
      'He stamps a sum in the straw and lowers his head. The key is almost in reach.',
    ],
  },
  orchard: {
    name: 'Orchard',
    lines: [
      'A witch is polishing apples. The gate key hangs from the highest bough. “Four bites, dearie.”',
      'The bough bends a little. “Sharp, aren’t you? Chew on this.”',
      'She holds out two apples. “One is sweet and one is not. Choose.”',
      'The key brushes your fingertips. “Only the reckoning left.”',
    ],
  },
  watchtower: {
    name: 'Watchtower',
    lines: [
      'The sentry has forgotten the password, so he has thought up four of his own.',
      '“That sounds right,” he says, lowering his pike an inch. “Next!”',
      'He squints at the night’s report. “Can this be so?”',
      'He unhooks the gate key from his belt. “Last one. I never could do these.”',
    ],
  },
  'hedge-maze': {
    name: 'Hedge Maze',
    lines: [
      'A sphinx clipped from yew shakes out her leaves. “Four turnings lie between you and the key.”',
      'The hedge parts. She is already waiting round the corner.',
      'The path forks, and she settles between the two ways.',
      'At the heart of the maze the gate key lies under her paw. “Count carefully.”',
    ],
  },
  'wishing-well': {
    name: 'Wishing Well',
    lines: [
      'A frog in a tiny crown guards the well. “The gate key is in the bucket. Four turns of the handle.”',
      'The rope creaks. “I was a scholar before I was a prince, you know.”',
      'Something glints in the dark below. “People tell this well all sorts of things.”',
      'The bucket sways just under the rim. “One last turn.”',
    ],
  },
};
