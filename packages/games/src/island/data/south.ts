import type { Place } from './place.ts';

export const SOUTH = {
  B5: {
    arrival:
      'You climb until the clouds are wet round your knees. To the south a lighthouse stands dark; to the east, a castle is wearing a necklace of anchors.',
    lure: 'A hermit with a telescope is clearly longing to be asked.',
    after: 'The hermit waves, without taking her eye from the telescope.',
    find: {
      story: '“I came up here to renounce the world,” says the hermit, “but the view is so good.”',
      clue: {
        text: '“That Wizard shrugs off magic, but he can’t abide warriors or knives, and any attack makes him lose his place mid-chant. The Cyclops hits like a shipwreck, so drink everything first. He flinches from priests and wands, and when he whirls his anchor, ward! He always overbalances.”',
        about: ['old-wizard', 'cyclops'],
      },
    },
  },
  C5: {
    arrival:
      'Everything in Lumber Town is made of wood, including the anvil. Seven years of unsold planks are stacked on the road, waiting for a ship.',
    lure: 'The landlady of the Splinter and Thumb is beckoning.',
    after: 'The town is laying bets on you. The landlady has more to say, or the same again.',
    find: {
      story:
        'The landlady gives you a drink for the road, screws a handle to her best tray, and tells you what became of the other heroes.',
      items: ['shield'],
      potions: 1,
      clue: {
        text: '“Every brute here sits on a treasure. The Spider fears warriors and knives; the Troll, mages and knives. The Skeleton can’t face a priest or a sword. And drink your potions before the fight, dear. There’s no such thing as too healthy.”',
        about: ['giant-spider', 'cave-troll', 'skeleton'],
      },
    },
  },
  D5: {
    arrival:
      'The great hall is full of ships, arranged on shelves by size. There is a gap, and a label with the name of yours.',
    lure: 'On the throne, what you took for a round window blinks.',
    after: 'Daylight falls on an empty throne.',
    lock: {
      key: 'castle-key',
      shut: 'The gate of Gourda Castle is locked. Its key is with the Old Wizard, in the Lighthouse.',
      opened: 'It takes both hands to turn the key. The gate of Gourda Castle groans open.',
    },
    guard: {
      enemy: 'cyclops',
      appears:
        '“YOU CAME WITH THE LITTLE BLUE ONE,” says the Cyclops, standing up, and up. “NOW I SHALL HAVE THE SET.”',
    },
    find: {
      story:
        'The Cyclops falls like a cartload of saucepans. That night the lamp is lit, and by morning Lumber Town has carried every ship down to the sea. They give you first pick. Lithuin Island is free!',
    },
  },
  B6: {
    arrival:
      'Two hundred steps wind up to the lamp room. The great lamp has been turned round to face inwards, and an armchair.',
    lure: 'Someone in a pointed hat is reading, with an iron key for a bookmark.',
    after: 'The lamp looks out to sea again. The wizard is reading by a candle.',
    lock: {
      key: 'lighthouse-key',
      shut: 'The Lighthouse is locked. A note says: “Gone to the North West Desert. Back soon. Keeper.”',
      opened: 'The brass key is still a little damp, but it turns.',
    },
    guard: {
      enemy: 'old-wizard',
      appears:
        '“Seven years,” says the Old Wizard, “I have been trying to finish this chapter.” His eyebrows catch fire.',
    },
    find: {
      story:
        '“Oh, take it,” he sighs, smouldering, “and take my nightcap too. I have lost my place anyway.” The key is as long as your arm.',
      items: ['castle-key'],
      potions: 1,
    },
  },
  C6: {
    arrival:
      'The path gives up. Green lights wander over the water, and the mud tries on your boots, one after the other.',
    lure: 'A sentry stands in the reeds behind a golden shield. He is terribly thin.',
    after: 'Frogs sing in the sentry’s helmet.',
    guard: {
      enemy: 'skeleton',
      appears:
        '“Password?” says the Skeleton. You do not know it. Nor, after three hundred years, does he, but orders are orders.',
    },
    find: {
      story:
        '“Marmalade!” cries the skull, as it sails into the reeds. “That was it!” Relieved at last, he leaves you his shield.',
      items: ['legendary-shield'],
    },
  },
  D6: {
    arrival:
      'White sand, warm shallows, and a hammock between two palms. But for the boulders that sail out from the castle now and then, it would be paradise.',
    lure: 'Two bottles are nudging the shore. One has a letter in it.',
    after: 'The hammock swings. The keeper’s letter lies where you left it.',
    find: {
      story: 'One bottle holds a potion. The letter in the other is headed “Inside the Sandworm”.',
      potions: 1,
      clue: {
        text: '“Roomier than expected. It trembles at mages and swords, and any scrap of magic spoils its dive. The Fire Ants next door scatter before priests and wands. Fetch the Restoring Liquid from the North East Desert, then please fetch me. Keeper.”',
        about: ['sandworm', 'fire-ants'],
      },
    },
  },
} satisfies Record<string, Place>;
