export interface Cell {
  text: string;
  tone: 'right' | 'wrong' | 'high' | 'middling' | 'low' | 'unsettled' | 'blank';
}

export interface Row {
  id: string;
  name: string;
  /** What it is sorted by, when the lowest come first. */
  share: number | undefined;
  total: string;
  note?: string;
}

export function toneOf(share: number | undefined): Cell['tone'] {
  if (share === undefined) return 'blank';
  return share >= 0.8 ? 'high' : share >= 0.5 ? 'middling' : 'low';
}
