import type { Place } from './place.ts';

export const NORTH = {
  B2: {
    arrival:
      'The dunes here are ribbed like the roof of a mouth. There are no tracks, no beetles and no bones. Something keeps this desert very tidy.',
    lure: 'A lighthouse keeper’s cap lies on the sand, rising and falling gently.',
    after: 'The dunes lie still. A beetle has already moved in.',
    guard: {
      enemy: 'sandworm',
      appears:
        'You reach for the cap. The dune beneath it opens, and keeps opening: the Sandworm! Far down its throat, something jingles.',
    },
    find: {
      story:
        'The Sandworm sways, hiccups, and coughs up a brass key, a bottle and the lighthouse keeper, who thanks you and sets off to find work inland.',
      items: ['lighthouse-key'],
      potions: 1,
    },
  },
  C2: {
    arrival:
      'The sand has been baked to glass, and rings underfoot. Red towers of mud stand in rows, each with a thread of smoke from its chimney.',
    lure: 'A jewelled hilt is being carried past at ankle height.',
    after: 'The ant towers have closed their shutters.',
    guard: {
      enemy: 'fire-ants',
      appears:
        'You lift the hilt. Ten thousand Fire Ants, who have carried it since spring, turn round to look at you.',
    },
    find: {
      story:
        'The ants sound a very small retreat. They leave behind a blade so keen that its shadow has a slit in it.',
      items: ['legendary-knife'],
    },
  },
  D2: {
    arrival:
      'After an hour of mirages you have stopped believing in palm trees, and so you walk straight into one.',
    lure: 'In its shade a stone heron stoops over a flask.',
    after: 'The stone heron has begun on the next drop. Come back in a century.',
    find: {
      story:
        'One drop a year falls from the heron’s beak, and the flask has just filled. It smells like the first morning of the holidays.',
      items: ['liquid'],
    },
  },
  B3: {
    arrival:
      'Every tree is hung with white lace, in patterns of roses and little boats. It is lovely work. Some of it is still struggling.',
    lure: 'High in the web, a knitting needle is giving off sparks.',
    after: 'Freed moths blunder happily among the rags of lace.',
    guard: {
      enemy: 'giant-spider',
      appears:
        'You pull the needle, and forty rows unravel. The Giant Spider lowers herself to your level and looks you over, for size.',
    },
    find: {
      story:
        'The spider climbs away in a huff. Her needle is a wand of lightning-struck yew, and it is delighted to be done with knitting.',
      items: ['legendary-wand'],
    },
  },
  C3: {
    arrival:
      'The barley stands uncut and the farmhouse door is barred from inside. Along the fence sit thirty crows, all facing the other way.',
    lure: 'The scarecrow by the farmer’s lunch basket was further off a moment ago.',
    after: 'The farmer is out cutting barley. The crows are helping themselves.',
    guard: {
      enemy: 'scarecrow',
      appears:
        'The Scarecrow hops round to face you. It was told to frighten things, and nobody said when to stop.',
    },
    find: {
      story:
        'The Scarecrow comes apart in a sneeze of straw. The crows applaud, and a voice through the letter box says to keep the basket.',
      potions: 2,
    },
  },
  D3: {
    arrival:
      'Silver birches stand about in a ring, whispering. They stop when you come near, and one of them giggles.',
    lure: 'A single twig is glowing, and trying not to.',
    after: 'The birches are talking about you. It is mostly kind.',
    find: {
      story:
        'The twig drops into your hand, warm as toast. “Thick end towards you,” whispers the tree. “The last one got that wrong.”',
      items: ['wand'],
    },
  },
} satisfies Record<string, Place>;
