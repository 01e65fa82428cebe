const KEPT_MESSAGES = 3;

/** What the live region tells a screen reader. */
export class Announcer {
  /** Each has its own id, so that the same words twice running are read twice. */
  messages = $state.raw<{ id: number; text: string }[]>([]);
  #count = 0;

  say(text: string): void {
    this.messages = [...this.messages, { id: this.#count++, text }].slice(-KEPT_MESSAGES);
  }
}
