import type { Place } from './place.ts';

export const MIDDLE = {
  A4: {
    arrival:
      'So this is where your ship went. Half of it lies on the shingle, and the gulls have already elected a captain.',
    lure: 'The cook’s sea chest has washed up, still shut.',
    after: 'The tide is taking your ship away a plank at a time.',
    find: {
      story:
        'Inside are a bottle marked FOR EMERGENCIES and the cook’s knife. He never washed it, and whatever it cuts is ill for days.',
      items: ['knife'],
      potions: 1,
    },
  },
  B4: {
    arrival:
      'Long grass runs before the wind, all the way to the mountain. A battle was once arranged here, but it was such a fine day that both armies had a picnic.',
    lure: 'Something bright stands upright in an enormous old cheese.',
    after: 'Skylarks, wind, and a faint smell of cheese.',
    find: {
      story:
        'You set your foot against the rind and heave. Whoever draws the sword from the cheese is not king of anything, but does get a sword.',
      items: ['sword'],
    },
  },
  C4: {
    arrival:
      'Old oaks lean together over a crossroads, in the very middle of Lithuin Island. It is green and quiet, and you are dripping on it.',
    lure: 'A notice is nailed to the biggest oak.',
    after: 'The oaks nod over the crossroads, and over the mayor’s notice.',
    find: {
      story: 'The notice is headed HERO WANTED, and signed by the Mayor of Lumber Town.',
      clue: {
        text: '“The Cyclops of Gourda Castle sinks every ship. The castle key is with the Old Wizard in the Lighthouse; the Lighthouse key is inside the Sandworm, far to the north west. Arm yourself first: try the Plains, the North East Forest, and us, just south. PS: our Scarecrow dreads mages and wands.”',
        about: ['scarecrow'],
      },
    },
  },
  D4: {
    arrival:
      'The cave mouth has a doormat. Beyond it the dark goes a long way down, and smells of onions.',
    lure: 'A cauldron is bubbling, with a splendid sword left in it for a spoon.',
    after: 'Snores roll up from the deep. The soup has caught.',
    guard: {
      enemy: 'cave-troll',
      appears:
        'A boulder in an apron stands up. “Oh, good,” says the Cave Troll. “It needed something.”',
    },
    find: {
      story:
        'The troll sits down, says that he never liked cooking, and falls asleep. Under the gravy, the sword shines like a winter sunrise.',
      items: ['legendary-sword'],
    },
  },
} satisfies Record<string, Place>;
