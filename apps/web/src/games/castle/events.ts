import type { CastleEvent } from '@drawbridge/contract';

/** The event of this type among those that the last move caused. */
export function findEvent<Type extends CastleEvent['type']>(events: CastleEvent[], type: Type) {
  return events.find((event): event is Extract<CastleEvent, { type: Type }> => event.type === type);
}
