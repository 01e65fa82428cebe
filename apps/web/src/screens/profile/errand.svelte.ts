import { messageOf } from '../../api/api-error.ts';

/** Something that the player asked for, done one at a time, and how it went. */
export class Errand {
  news = $state('');
  fault = $state('');
  #running = false;

  /** `task` may return a sentence to show. */
  async run(task: () => Promise<string | undefined>): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.news = this.fault = '';
    try {
      this.news = (await task()) ?? '';
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.#running = false;
  }
}
