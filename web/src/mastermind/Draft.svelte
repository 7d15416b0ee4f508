<!-- @component The holes of the code that is being put together. -->
<script lang="ts">
  import type { DraftView, PegSet } from '../../pkg/parlour';
  import Peg from './Peg.svelte';

  const { draft, set, ontap }: { draft: DraftView; set: PegSet; ontap: (place: number) => void } =
    $props();
</script>

<span class="draft" role="group" aria-label="Your code">
  {#each draft.pegs as kind, place (place)}
    {const isHeld = $derived(kind !== null && draft.held[place] === kind)}
    <button
      class={{ held: isHeld }}
      aria-label="Place {place + 1}: {set.names[kind ?? -1] ?? 'empty'}{isHeld ? ', held' : ''}"
      aria-current={place === draft.cursor}
      onclick={() => ontap(place)}
    >
      {#key kind}<span class={{ set: kind !== null }}>
          <Peg {kind} sign={set.signs[kind ?? -1]} />
        </span>{/key}
    </button>
  {/each}
</span>

<style>
  .draft {
    display: flex;
    margin-inline: calc(var(--peg) * -0.1);
  }

  /* A hole's button takes the gaps round it too. */
  button {
    padding: calc(var(--peg) * 0.1);
    border-radius: 30%;
  }

  button span {
    position: relative;
    display: block;
    border-radius: 50%;
  }

  [aria-current='true'] span {
    box-shadow: 0 0 0 2px var(--brass);
  }

  .held span::after {
    content: '';
    position: absolute;
    inset: -2% -2% auto auto;
    width: 30%;
    height: 30%;
    border: 2px solid #2a1708;
    background: var(--brass);
    rotate: 45deg;
  }

  .set {
    animation: drop 130ms ease-out;
  }

  @keyframes drop {
    from {
      translate: 0 -22%;
      scale: 1.2;
    }
  }
</style>
