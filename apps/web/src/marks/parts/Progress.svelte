<!-- @component How far a league has got with an assignment. -->
<script lang="ts">
  let { finished, begun, of }: { finished: number; begun: number; of: number } = $props();

  const width = (count: number) => `${of && (100 * count) / of}%`;
</script>

<p style:--finished={width(finished)} style:--begun={width(finished + begun)}>
  {of > 0 ? `${finished} of ${of} finished` : 'No members yet'}
</p>

<style>
  p {
    flex: 1 8.5rem;
    font-size: 1rem;
  }
  p::after {
    display: block;
    height: 0.35rem;
    margin-top: 0.2rem;
    border-radius: 1rem;
    background: linear-gradient(
      90deg,
      var(--good) var(--finished),
      var(--flame) 0 var(--begun),
      var(--line) 0
    );
    content: '';
  }
</style>
