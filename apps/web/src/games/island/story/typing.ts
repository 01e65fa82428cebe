const KEPT_COMMANDS = 50;

/** The commands that begin with what is typed, or failing that, have a word that does. */
export function completionsOf(typed: string, commands: readonly string[]): string[] {
  const start = typed.toLowerCase().trimStart().replace(/\s+/g, ' ');
  // One letter may be a whole command: `e` goes east.
  if (start.length < 2 || commands.includes(start)) return [];
  const whole = commands.filter((command) => command.startsWith(start));
  return whole.length > 0 ? whole : commands.filter((command) => command.includes(` ${start}`));
}

/** Earlier commands, recalled as in a shell. */
export class CommandHistory {
  #commands: string[] = [];
  #stepsBack = 0;
  #draft = '';

  add(command: string): void {
    if (command !== this.#commands[0])
      this.#commands = [command, ...this.#commands].slice(0, KEPT_COMMANDS);
    this.#stepsBack = 0;
  }

  /** Steps back (1) or forward (-1). What was being typed comes back after the newest command. */
  recall(step: 1 | -1, typed: string): string {
    if (this.#stepsBack === 0) this.#draft = typed;
    this.#stepsBack = Math.min(Math.max(this.#stepsBack + step, 0), this.#commands.length);
    return this.#commands[this.#stepsBack - 1] ?? this.#draft;
  }
}
