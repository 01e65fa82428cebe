<!-- @component Takes a race's code, a league's or a seat code, and leads to its invitation. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { hasCode } from '../api/api-error.ts';
  import { leaguesApi } from '../leagues/api.ts';
  import LineForm from '../leagues/LineForm.svelte';
  import { racesApi } from '../races/api.ts';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import { bareCode, faultIn, isRaceCode } from './code.ts';

  interface Props {
    initial?: string;
    focused?: boolean;
    /** What to type. */
    children: Snippet;
  }
  let { initial, focused, children }: Props = $props();

  const { router } = getShell();

  /** Checked here, so that a slip can be mended where it was typed. */
  async function enter(typed: string) {
    const fault = faultIn(typed);
    if (fault) throw new Error(fault);
    const code = bareCode(typed);
    if (isRaceCode(code)) await racesApi.invitation(code).catch(unlessShut);
    else await leaguesApi.invitation(code).catch(unlessShut);
    router.go(links.join(code));
  }

  /** The code is right, and its invitation says what can be done about a shut gate. */
  function unlessShut(error: unknown) {
    if (!hasCode(error, 'race_closed', 'league_closed', 'limit_reached')) throw error;
  }
</script>

<p class="muted">{@render children()}</p>
<LineForm label="Code" action="Enter" code {initial} {focused} submit={enter} />
