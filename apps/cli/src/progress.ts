const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>;

/** One line that redraws itself, on a terminal only. It needs no timer, so it moves in a busy loop. */
export class Progress {
  // Work that is over at once shows no bar.
  #drawnAt = performance.now();
  #isShown = false;

  constructor(private readonly screen: Screen = process.stderr) {}

  /** Without a total it shows the count alone. */
  show(stage: string, done: number, total?: number): void {
    if (!this.screen.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    this.#isShown = true;

    const figures = [done, total].flatMap((figure) => figure?.toLocaleString('en') ?? []);
    const filled = total ? '█'.repeat(Math.round((BAR_WIDTH * done) / total)) : undefined;
    const bar = filled === undefined ? '' : `${filled.padEnd(BAR_WIDTH, '░')} `;
    const line = `${stage.padEnd(9)} ${bar}${figures.join(' of ')}`;
    // A line that wrapped could not be drawn over.
    this.screen.write(CLEAR_LINE + line.slice(0, this.screen.columns - 1));
  }

  clear(): void {
    if (this.#isShown) this.screen.write(CLEAR_LINE);
    this.#isShown = false;
  }
}

export async function withProgress<Result>(
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress();
  try {
    return await work(progress);
  } finally {
    progress.clear();
  }
}
