export const MAP_MARKERS = ['enemy', 'key', 'weapon', 'information'] as const;
export type MapMarker = (typeof MAP_MARKERS)[number];

const place = (name: string, ...markers: MapMarker[]) => ({ name, markers });

/** The land. Columns run A to E from the west, and rows 1 to 7 from the north. */
export const ISLAND_MAP = {
  B2: place('North West Desert', 'enemy', 'key'),
  C2: place('North Desert', 'enemy', 'weapon'),
  D2: place('North East Desert', 'key'),
  B3: place('North West Forest', 'enemy', 'weapon'),
  C3: place('Farmlands', 'enemy'),
  D3: place('North East Forest', 'weapon'),
  A4: place('West Beach', 'weapon'),
  B4: place('Plains', 'weapon'),
  C4: place('Central Forest', 'information'),
  D4: place('Cave', 'enemy', 'weapon'),
  B5: place('Horizon Mountain', 'information'),
  C5: place('Lumber Town', 'information', 'weapon'),
  D5: place('Gourda Castle', 'enemy'),
  B6: place('Lighthouse', 'enemy', 'key'),
  C6: place('Swamp', 'enemy', 'weapon'),
  D6: place('South East Beach', 'information'),
};
export type IslandSquare = keyof typeof ISLAND_MAP;
export const ISLAND_SQUARES = Object.keys(ISLAND_MAP) as IslandSquare[];

export const ISLAND_COLUMNS = 'ABCDE';
export const ISLAND_ROWS = 7;

/** Every other square that is not land is sea. */
export const BLANK_SQUARES: readonly string[] = ['A1', 'E1', 'E4', 'A7', 'E7'];

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

export const isLand = (square: string): square is IslandSquare => Object.hasOwn(ISLAND_MAP, square);

/** Both count from 0. */
export const gridPosition = (square: string) => ({
  column: ISLAND_COLUMNS.indexOf(square.charAt(0)),
  row: Number(square.charAt(1)) - 1,
});

/** Undefined beyond the edge of the map. */
export function squareBeside(square: IslandSquare, heading: Heading): string | undefined {
  const { column, row } = gridPosition(square);
  const [east, south] = STEPS[heading];
  const letter = ISLAND_COLUMNS[column + east];
  return letter && `${letter}${row + south + 1}`;
}
