<!-- @component A new seat code, to read out or to send. The server cannot show it again. -->
<script lang="ts">
  import { formatMoment } from '../../marks/terms/moments.ts';
  import { siteUrl } from '../../shell/base-path.ts';
  import { links } from '../../shell/routes.ts';
  import LinkField from '../invitation/LinkField.svelte';

  let { name, code, expiresAt }: { name: string; code: string; expiresAt: string } = $props();
</script>

{#key code}
  <div role="status" {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
    <p>
      Ask <bdi>{name}</bdi> to go to <b>{location.host}{siteUrl('/join')}</b> and type this seat code:
    </p>
    <code>{code}</code>
    <p class="muted">
      It works once, until {formatMoment(expiresAt)}. Show it to nobody else. Or send its link:
    </p>
  </div>
{/key}
<LinkField label="Seat link" link={location.origin + links.join(code)} />

<style>
  p {
    overflow-wrap: anywhere;
  }
  code {
    display: block;
    margin-block: 0.4rem;
    color: var(--accent);
    font: 700 clamp(1.25rem, 6vw, 1.75rem) var(--code-font);
    user-select: all;
  }
</style>
