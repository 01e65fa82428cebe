<!-- @component Redeems a recovery code. A link only fills it in, so none can switch player unasked. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { ErrorMessage } from '../api/reconnect.svelte.ts';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import { showWithField, takeFocus } from '../ui/focus.ts';
  import Page from '../ui/Page.svelte';

  const { account, router } = getShell();
  let code = $state('');
  const failure = new ErrorMessage();
  const fault = $derived(failure.text);
  let sending = false;
  /** Where "Played before?" was followed from, such as an invitation. It outlasts a reload. */
  const from = (history.state as { from?: string } | null)?.from ?? router.from;

  onMount(() => {
    takeCodeFromAddress();
    account.refresh().catch((error: unknown) => failure.show(error));
  });

  /** The code is a secret, so it must not stay in the address bar or behind the Back button. */
  function takeCodeFromAddress() {
    code = location.hash.slice(1);
    history.replaceState({ from }, '', links.recover());
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    failure.clear();
    try {
      // A whole link may be pasted in.
      await account.recover(code.slice(code.lastIndexOf('#') + 1));
      router.go(from && from !== links.recover() ? from : links.home());
    } catch (error) {
      failure.show(error);
    } finally {
      sending = false;
    }
  }
</script>

<svelte:window onhashchange={takeCodeFromAddress} />

<Page title="Played before?">
  <div class="column">
    <h1>Played before?</h1>
    <form class="parchment" {onsubmit}>
      <p>A recovery code brings your name and your records to this device.</p>
      <div>
        <label class="eyebrow" for="code">Recovery code</label>
        <input
          bind:value={code}
          id="code"
          class="field"
          placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
          maxlength="200"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          aria-invalid={fault !== ''}
          aria-describedby="code-fault"
          {@attach takeFocus}
        />
        <p id="code-fault" class="fault" role="alert" {@attach fault !== '' && showWithField}>
          {fault}
        </p>
      </div>
      {#if account.me}
        <p>
          This signs out <b><bdi>{account.name}</bdi></b>, who will need a code of their own to come
          back.
        </p>
      {/if}
      <button class="button primary">Take back my name</button>
      <p class="muted">No code? The site’s host can make you one.</p>
    </form>
  </div>
</Page>

<style>
  .column {
    --column-width: 30rem;
    margin-block: auto;
  }
  h1 {
    margin-block: 1.25rem 1rem;
    text-align: center;
  }
  form {
    display: grid;
    gap: 0.8rem;
    line-height: 1.25;
  }
  input {
    margin-top: 0.2rem;
    font:
      1rem ui-monospace,
      monospace;
  }
  .fault:not(:empty) {
    margin-top: 0.6rem;
    color: var(--bad);
    font-weight: 600;
  }
</style>
