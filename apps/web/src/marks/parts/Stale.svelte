<!-- @component Says that what is on show could not be read again. -->
<script lang="ts">
  import { hasCode, messageOf } from '../../api/api-error.ts';
  import ErrorText from '../../leagues/ErrorText.svelte';

  let { failure }: { failure: unknown } = $props();

  const reason = $derived(
    hasCode(failure, 'unreachable') ? 'The server cannot be reached.' : messageOf(failure),
  );
</script>

<ErrorText text={failure ? `These marks may be out of date. ${reason}` : ''} />
