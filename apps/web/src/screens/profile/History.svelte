<script lang="ts">
  import type { PastResult } from '@drawbridge/contract';
  import { DAILY_MODE } from '@drawbridge/contract/constants';
  import Quill from '~icons/game-icons/quill-ink';
  import { describeQuit } from '../../play/quit-reasons.ts';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import { Board } from '../../ui/leaderboard/board.svelte.ts';
  import Loading from '../../ui/Loading.svelte';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import ResultRow from './ResultRow.svelte';

  const PAGE_SIZE = 6;
  const OUTCOMES = { playing: 'Playing', won: 'Won', lost: 'Lost' };

  const { api } = getShell();
  /** The cursor of each page so far, as the server's lead only forwards. */
  const cursors = [''];
  const pages = new Board(async (cursor = '') => {
    const index = cursors.indexOf(cursor);
    const page = await api.results(PAGE_SIZE, cursor);
    if (page.next) cursors[index + 1] = page.next;
    return { ...page, previous: cursors[index - 1], number: index + 1 };
  });
  void pages.refresh();

  function linkTo({ id, game, mode, race, assignment }: PastResult): string | undefined {
    if (assignment) return links.leagues('assignments', assignment);
    if (race) return links.races(race);
    return mode === DAILY_MODE ? links.dailyTry(game, id) : undefined;
  }

  function outcomeOf(result: PastResult): string {
    const { status, standing, score, league, set, race, assignment, quitReason } = result;
    if (assignment && status !== 'quit') return 'Finished';
    if (assignment && quitReason === 'gave-up') return 'Handed in';
    // The coin decides nothing in a race, so its toss is neither a win nor a loss.
    if (race && status !== 'quit')
      return status === 'won' ? 'Finished, and flew' : 'Finished, and eaten';
    const label = status === 'quit' ? describeQuit(result).label : OUTCOMES[status];
    // A scored game is `won` by reaching its end, whatever the score.
    const outcome = status === 'won' && score !== undefined ? 'Finished' : label;
    const isSetAside = standing === 'held' || standing === 'void';
    const where = league ? ' in a league' : set ? ' with a set' : '';
    return outcome + where + (isSetAside ? `, ${standing}` : '');
  }
</script>

<section class="slab" aria-labelledby="history">
  <h2 id="history">History</h2>
  {#if pages.failure}
    <ErrorNotice error={pages.failure} retry={() => pages.refresh()} level={3} />
  {:else if !pages.page}
    <Loading />
  {:else if pages.page.results.length === 0}
    <Notice icon={Quill} title="No tales yet" level={3}>
      Every game that you finish is written here.
    </Notice>
  {:else}
    <ol class="plain-list">
      {#each pages.page.results as result (result.id)}
        <ResultRow {result} href={linkTo(result)} note={outcomeOf(result)} />
      {/each}
    </ol>
    {#if pages.hasPrevious || pages.hasNext}
      <Stepper
        unit="page"
        hasPrevious={pages.hasPrevious}
        hasNext={pages.hasNext}
        onstep={(by) => pages.turn(by)}
      >
        Page {pages.page.number}
      </Stepper>
    {/if}
  {/if}
</section>
