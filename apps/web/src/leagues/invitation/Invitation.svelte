<!-- @component The three ways in: a QR code, a code to type, and a link. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import { siteUrl } from '../../shell/base-path.ts';
  import { links } from '../../shell/routes.ts';
  import LinkField from './LinkField.svelte';
  import LoopbackWarning from './LoopbackWarning.svelte';
  import QrCode from './QrCode.svelte';

  let { owned }: { owned: NonNullable<League['owned']> } = $props();

  const link = $derived(location.origin + links.join(owned.code));
</script>

{#if owned.locked}
  <p class="warning"><b>This league is locked.</b> Nobody can join until you unlock it.</p>
{/if}
<LoopbackWarning />

<div class="ways">
  <div class="picture"><QrCode text={link} label="QR code of the invitation link" /></div>
  <p>
    Scan it, or go to <b class="address">{location.host}{siteUrl('/join')}</b> and type
  </p>
  <strong>{owned.code}</strong>
</div>

<LinkField label="Invitation link" {link} />

<style>
  .warning {
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
    font-size: 1rem;
  }
  .ways {
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    container-type: inline-size;
    line-height: 1.2;
    text-align: center;
  }
  .picture {
    width: 10rem;
  }
  .address {
    display: block;
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--accent);
    font: 700 11cqi/1.1 var(--code-font);
    white-space: nowrap;
  }
</style>
