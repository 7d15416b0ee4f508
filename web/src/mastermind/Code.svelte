<!-- @component A code's pegs in a line. A screen reader gets their names. -->
<script lang="ts">
  import type { PegSet } from '../../pkg/parlour';
  import Peg from './Peg.svelte';
  import { named } from './words';

  /** `label` is what a screen reader gets in place of their names. */
  const { pegs, set, label }: { pegs: (number | null)[]; set: PegSet; label?: string } = $props();
  const isEmpty = $derived(pegs.every((kind) => kind === null));
</script>

<span class="code" role="img" aria-label={label ?? named(pegs, set)} aria-hidden={isEmpty}>
  {#each pegs as kind, place (place)}
    <span style:--place={place}><Peg {kind} sign={set.signs[kind ?? -1]} /></span>
  {/each}
</span>

<style>
  .code {
    display: inline-flex;
    gap: calc(var(--peg) * 0.2);
    vertical-align: middle;
  }
</style>
