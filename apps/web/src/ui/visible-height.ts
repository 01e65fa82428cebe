import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

/** The height in pixels that an on-screen keyboard leaves. Safari's CSS units do not show it. */
export class VisibleHeight {
  readonly #subscribe = createSubscriber((update) =>
    on(visualViewport ?? window, 'resize', update),
  );

  get current(): number {
    this.#subscribe();
    return visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
  }
}
