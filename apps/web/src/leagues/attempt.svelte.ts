import { messageOf } from '../api/api-error.ts';

/** What a button sets going: one at a time, with a sentence to show if it fails. */
export class Attempt {
  busy = $state(false);
  fault = $state('');

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.fault = '';
    try {
      await work();
    } catch (error) {
      this.fault = messageOf(error);
    } finally {
      this.busy = false;
    }
  }
}
