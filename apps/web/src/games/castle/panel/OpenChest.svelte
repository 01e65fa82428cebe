<script lang="ts">
  import KeyButton from '../../../ui/KeyButton.svelte';
  import Prompt from './Prompt.svelte';

  let { open }: { open: () => unknown } = $props();
</script>

<Prompt label="The chest" text="The key fits. Something rustles inside." />
<KeyButton key="Enter" primary focused onpress={open}>Open the chest</KeyButton>
