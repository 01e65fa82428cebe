<!-- @component The form of a report, as a modal that is open for as long as it is rendered. -->
<script lang="ts">
  import type { NameReport, QuestionReport } from '@drawbridge/contract';
  import { API_PREFIX, LIMITS } from '@drawbridge/contract/constants';
  import { onMount, untrack } from 'svelte';
  import { callerOf } from '../../api/request.ts';
  import { siteUrl } from '../../shell/base-path.ts';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import { AsyncAction } from '../async-action.svelte.ts';
  import { takeFocus } from '../focus.ts';
  import type { Subject } from './subject.ts';

  let { subject, onclose }: { subject: Subject; onclose: () => void } = $props();

  const QUESTION_REASONS: Record<QuestionReport['reason'], string> = {
    wrong: 'Its answer is wrong',
    unclear: 'It is unclear',
    offensive: 'It is offensive',
    other: 'Something else',
  };
  const NAME_REASONS: Record<NameReport['reason'], string> = {
    offensive: 'It is offensive',
    impersonation: 'It poses as someone else',
    cheating: 'Its result looks like cheating',
    other: 'Something else',
  };

  // A board goes on changing behind the form, and must not change the name that is picked.
  const about = untrack(() => subject);
  const isName = 'names' in about;
  const call = callerOf(siteUrl(API_PREFIX));
  const action = new AsyncAction();
  const id = $props.id();

  let name = $state('');
  let reason = $state<string>();
  let note = $state('');
  let dialog: HTMLDialogElement;
  let isStranger = $state(false);

  const { account } = getShell();
  onMount(() => {
    dialog.showModal();
    // A board can be read without a name, so its page has not asked who is playing.
    if (!account.me) account.refresh().then(() => (isStranger = !account.me), console.warn);
  });

  async function send(): Promise<string> {
    // The form offers only the reasons of its own kind of report.
    const said = { reason: reason as 'other', note: note.trim() || undefined };
    await ('names' in about
      ? call('POST /players/reports', { body: { name, ...said } })
      : call('POST /sessions/:id/reports', {
          params: { id: about.sessionId },
          body: { seq: about.seq, ...said },
        }));
    return 'Thank you. Your report has gone to the site’s host.';
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void action.run(send);
  }
</script>

<dialog bind:this={dialog} class="parchment" aria-labelledby="{id}-title" {onclose}>
  <h2 id="{id}-title">{isName ? 'Report a name' : 'Report this question'}</h2>
  {#if action.message}
    <form method="dialog">
      <p id="{id}-sent">{action.message}</p>
      <button class="button primary" aria-describedby="{id}-sent" {@attach takeFocus}>Close</button>
    </form>
  {:else if isStranger}
    <form method="dialog">
      <p>Only players can send reports. <a href={links.home()}>Take a name</a>, and come back.</p>
      <button class="button primary" {@attach takeFocus}>Close</button>
    </form>
  {:else}
    <form {onsubmit}>
      {#if 'names' in about}
        <label>
          Which name?
          <select class="field" required bind:value={name}>
            <option value="" disabled>Choose…</option>
            {#each about.names as each (each)}<option value={each}>{each}</option>{/each}
          </select>
        </label>
      {:else if about.isClockRunning}
        <p class="muted">Your clock is running. You can also report it after the game.</p>
      {/if}
      <fieldset>
        <legend class="visually-hidden">What is the matter?</legend>
        {#each Object.entries(isName ? NAME_REASONS : QUESTION_REASONS) as [value, label] (value)}
          <label class="tick">
            <input type="radio" name="reason" {value} required onchange={() => (reason = value)} />
            {label}
          </label>
        {/each}
      </fieldset>
      <label>
        Anything to add? <span class="muted">The site’s host sees it with your name.</span>
        <input class="field" maxlength={LIMITS.reportNoteLength} bind:value={note} />
      </label>
      {#if action.error}<p class="fault" role="alert">{action.error}</p>{/if}
      <div class="buttons">
        <button class="button primary" aria-disabled={action.busy}>Send</button>
        <button class="button" type="button" onclick={() => dialog.close()}>Cancel</button>
      </div>
    </form>
  {/if}
</dialog>

<style>
  dialog {
    width: min(100% - 2rem, 29rem);
    margin: auto;
    border: 0;
    font-size: 1.0625rem;
    line-height: 1.25;
    text-align: start;
    animation: fade-in 0.15s;
  }
  dialog::backdrop {
    background: #0f0c14cc;
  }
  form,
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  form {
    margin-top: 0.5rem;
  }
  fieldset {
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .tick {
    align-items: center;
  }
  .field {
    margin-top: 0.25rem;
    font: 1.0625rem var(--text-font);
  }
  .fault {
    color: var(--bad);
    font-weight: 600;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
  /* A phone held sideways. */
  @media (width >= 34rem) and (height < 30rem) {
    dialog {
      width: min(100% - 2rem, 36rem);
      max-height: calc(100% - 0.5rem);
    }
    form {
      gap: 0.5rem;
    }
    fieldset {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
