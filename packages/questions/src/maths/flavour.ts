export const TROOPS = ['archers', 'guards', 'knights', 'squires', 'goblins'];
export const PLACES = ['courtyard', 'great hall', 'gatehouse', 'armoury', 'north tower'];
export const FOLK = ['cook', 'jester', 'wizard', 'blacksmith', 'minstrel', 'falconer'];
export const WARES = ['candles', 'pies', 'horseshoes', 'lanterns', 'scrolls', 'potions'];
export const TREASURES = ['rubies', 'pearls', 'emeralds', 'gold rings', 'silver spoons'];
