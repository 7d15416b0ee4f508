<!-- @component A sentence of the app's in its tone, or the sign of slow work that it names. -->
<script lang="ts">
  import type { Remark } from '../../pkg/parlour';
  import Text from './Text.svelte';
  import Working from './Working.svelte';

  interface Props {
    remark: Remark | null | undefined;
    /** The share of that work that is done. */
    done?: number;
    isHeadline?: boolean;
  }
  const { remark, done, isHeadline = false }: Props = $props();
</script>

{#if remark?.tone === 'working'}
  <Working label={remark.text} {done} />
{:else if remark}
  <p class={[remark.tone, { headline: isHeadline }]}><Text text={remark.text} /></p>
{/if}
