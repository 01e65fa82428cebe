import type { MapMarker } from '@drawbridge/contract';

export const MARKERS: Record<MapMarker, { label: string; colour: string; shape: string }> = {
  enemy: { label: 'Enemy', colour: '#b92c1c', shape: 'M-9 0l4.5-8h9L9 0 4.5 8h-9z' },
  key: { label: 'Key item', colour: '#b8720a', shape: 'M-9-5.5h18v11h-18z' },
  weapon: { label: 'Weapon', colour: '#2360b0', shape: 'M0-9l9 16h-18z' },
  information: { label: 'Information', colour: '#7b3fb3', shape: 'M0-9l8 9-8 9-8-9z' },
};
