import type { HuntEvent, HuntView } from '@drawbridge/contract';

/** What the last move did, unless it was only a step. */
export function describeEvents(events: HuntEvent[], view: HuntView): string {
  return events.flatMap((event) => describe(event, view)).join(' ');
}

/** What the last move did and where it has left the player, for a screen reader. */
export function narrate(events: HuntEvent[], view: HuntView): string {
  const news = describeEvents(events, view);
  if (!events.some(({ type }) => type === 'walked' || type === 'next-map')) return news;
  const sign = view.dragon ? 'The dragon!' : view.smoke && 'You smell smoke.';
  return [news, sign, `${view.place}. ${describeExits(view)}`].filter(Boolean).join(' ');
}

export const describeExits = ({ exits }: HuntView) => `Exits: ${exits.join(', ')}.`;

function describe(event: HuntEvent, view: HuntView): string[] {
  switch (event.type) {
    case 'walked':
    case 'met-dragon':
      return [];
    case 'got-bread':
      return [`“Still warm, dear.” You have ${view.inventory.length} bread.`];
    case 'ate':
      return [`You eat the bread, and have ${view.health} health.`];
    case 'missed':
      return ['You swing at the air. It takes no notice.'];
    case 'hit':
      return [
        event.dragonHealth ? `A hit! ${event.dragonHealth} more will do it.` : 'The dragon falls!',
      ];
    case 'next-map':
      return [`On to valley ${event.map} of ${view.maps}, with ${view.health} health.`];
  }
}
