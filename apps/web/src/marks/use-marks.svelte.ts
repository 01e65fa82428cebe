import { keepFresh, Live, WATCHED_MS } from '../api/live.svelte.ts';

/** A class's worth of marks or answers. */
const CELLS_PER_BEAT = 1_000;

/** Like `useLive`, but a larger table is read less often: it costs the server and a phone more. */
export function useMarks<Value>(read: () => Promise<Value>, cellsOf: (value: Value) => number) {
  const live = new Live(read);
  const beats = $derived(live.value ? Math.ceil(cellsOf(live.value) / CELLS_PER_BEAT) : 1);
  void live.refresh();
  keepFresh(
    () => live.poll(),
    () => WATCHED_MS * Math.max(1, beats),
  );
  return live;
}
