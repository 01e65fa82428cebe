import { messageOf } from '../api/api-error.ts';

/** Something that the player asked for, done one at a time, and how it went. */
export class Errand {
  busy = $state(false);
  news = $state('');
  fault = $state('');

  /** `task` may return a sentence to show as `news`. */
  async run(task: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.news = this.fault = '';
    try {
      const outcome = await task();
      if (typeof outcome === 'string') this.news = outcome;
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.busy = false;
  }
}
