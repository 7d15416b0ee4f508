<!-- @component The worked example: one guess at a secret that shows, and the reason for its marks. -->
<script lang="ts">
  import type { PegSet } from '../../pkg/parlour';
  import Text from '../kit/Text.svelte';
  import Keys from './Keys.svelte';
  import Peg from './Peg.svelte';

  const { set }: { set: PegSet } = $props();
  const { title, labels, secret, guess, reasons } = $derived(set.example);
</script>

{#snippet code(label: string, pegs: number[])}
  <span>{label}</span>
  <span class="row">
    {#each pegs as kind (kind)}<Peg {kind} sign={set.alphabet[kind]} />{/each}
  </span>
{/snippet}

<figure aria-label={title}>
  <figcaption>{title}</figcaption>
  <div>
    {@render code(labels[0], secret)}
    <span></span>
    {@render code(labels[1], guess.pegs)}
    <Keys exact={guess.exact} partial={guess.partial} length={guess.pegs.length} />
  </div>
  {#each reasons as text (text)}<p><Text {text} /></p>{/each}
</figure>

<style>
  figure {
    --peg: min(1.7rem, 7vmin);
    --gap: 0.3em;
    display: grid;
    justify-content: center;
    gap: 0.1em;
    padding: 0.5em;
    border-radius: 0.8em;
    background: #352010;
    color: var(--ivory);
    line-height: 1.25;
  }

  figcaption {
    color: var(--brass);
    font: 600 1.1em/1.2 var(--display);
  }

  div {
    display: grid;
    grid-template-columns: auto auto 1fr;
    align-items: center;
    gap: 0.25em 0.7em;
    margin-block: 0.15em 0.3em;
  }
</style>
