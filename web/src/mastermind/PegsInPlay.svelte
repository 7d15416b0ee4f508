<!-- @component The pegs that a secret may have, at the head of the board. -->
<script lang="ts">
  import type { PegSet } from '../../pkg/parlour';
  import Code from './Code.svelte';

  const { set }: { set: PegSet } = $props();
</script>

<figure style:--kinds={set.signs.length}>
  <figcaption>{set.secret}</figcaption>
  <span><Code pegs={[...set.signs.keys()]} {set} /></span>
</figure>

<style>
  figure {
    container-type: inline-size;
    flex: none;
    display: grid;
    justify-items: center;
    gap: 3px;
    margin-bottom: 4px;
    padding: 4px 4px 6px;
    border-radius: calc(var(--peg) * 0.3);
    background: #0006;
    font-size: min(0.8125rem, 4vmin);
    line-height: 1.2;
    text-align: center;
  }

  span {
    --peg: min(1.6rem, 82cqw / var(--kinds));
    display: flex;
  }
</style>
