<script lang="ts">
  import type { League, LeagueChange } from '@drawbridge/contract';
  import { LIMITS } from '@drawbridge/contract/constants';
  import { getShell } from '../../shell/shell.ts';
  import Switch from '../../ui/Switch.svelte';
  import { leaguesApi } from '../api.ts';
  import Columns from '../Columns.svelte';
  import ConfirmButton from '../ConfirmButton.svelte';
  import LineForm from '../LineForm.svelte';
  import Panel from '../Panel.svelte';
  import DeleteLeague from './DeleteLeague.svelte';
  import Roster from './Roster.svelte';

  interface Props {
    league: League;
    owned: NonNullable<League['owned']>;
    refresh: () => Promise<void>;
  }
  let { league, owned, refresh }: Props = $props();

  const { account } = getShell();
  // Plain values, so that the league's refreshing leaves what is being typed or ticked alone.
  const { id, name } = $derived(league);
  const { code, locked, unlistsNewcomers, revealsAnswers } = $derived(owned);

  const change = (wanted: LeagueChange) => leaguesApi.change(id, wanted).then(refresh);
</script>

<Columns>
  {#snippet first()}
    <Panel title="Settings" surface="parchment">
      <LineForm
        label="League name"
        action="Rename"
        initial={name}
        maxlength={LIMITS.leagueNameLength}
        submit={(text) => change({ name: text })}
      />
      <Switch
        label="Keep newcomers off the public boards"
        checked={unlistsNewcomers}
        save={(on) => change({ unlistsNewcomers: on })}
      >
        Those who have a public name are asked as they join. The rest are off until they choose one.
      </Switch>
      <Switch
        label="Show answers after a game"
        checked={revealsAnswers}
        save={(on) => change({ revealsAnswers: on })}
      >
        Members see the answers that they missed in the league’s castle. Each assignment has its own
        terms.
      </Switch>
      <Switch label="Lock the league" checked={locked} save={(on) => change({ locked: on })}>
        Nobody new can join. Members play on.
      </Switch>
    </Panel>
    <Panel title="Keys to the gate">
      <p class="muted">The code is <code>{code}</code>. Change it if it has gone astray.</p>
      <ConfirmButton
        label="Change code"
        question="Change the code?"
        act={() => leaguesApi.changeCode(id).then(refresh)}
      >
        The present link, code and QR code stop working. Members stay.
      </ConfirmButton>
      {#if owned.ownerId === account.me?.player.id}<DeleteLeague {league} />{/if}
    </Panel>
  {/snippet}

  {#snippet second()}
    <Roster {league} {owned} {refresh} />
  {/snippet}
</Columns>

<style>
  code {
    color: var(--text);
    font-size: 0.9em;
    white-space: nowrap;
  }
</style>
