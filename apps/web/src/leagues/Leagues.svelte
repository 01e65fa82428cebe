<!-- @component Every screen under /leagues. -->
<script lang="ts">
  import LazyPage from '../ui/LazyPage.svelte';
  import Hub from './Hub.svelte';
  import League from './League.svelte';

  let { parts }: { parts: string[] } = $props();

  const screens = () => import('../assignments/Screens.svelte');

  const id = $derived(parts[0]);
  /** An assignment knows its league, so a link that does not may leave that out. */
  const [kind, assignmentId, sessionId] = $derived(id === 'assignments' ? parts : parts.slice(1));
</script>

{#if kind === 'assignments' && assignmentId}
  {#key `${assignmentId}/${sessionId ?? ''}`}
    <LazyPage load={screens} props={{ id: assignmentId, sessionId }} />
  {/key}
{:else if id}
  {#key id}<League {id} parts={parts.slice(1)} />{/key}
{:else}
  <Hub />
{/if}
