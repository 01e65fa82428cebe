import type { IslandEvent, IslandView } from '@drawbridge/contract';

export interface Line {
  type: IslandEvent['type'] | 'refusal';
  text: string;
}

const KEPT_LINES = 300;

/** The story on screen: more of it than the server keeps, with the refusals in their places. */
export class Story {
  lines = $state.raw<Line[]>([]);
  #lastId = -1;

  catchUp(log: IslandView['log']): void {
    this.#add(log.filter(({ id }) => id > this.#lastId));
    this.#lastId = log.at(-1)?.id ?? -1;
  }

  refuse(command: string, reason: string): void {
    this.#add([
      { type: 'command', text: command },
      { type: 'refusal', text: reason },
    ]);
  }

  #add(lines: Line[]): void {
    if (lines.length > 0) this.lines = [...this.lines, ...lines].slice(-KEPT_LINES);
  }
}
