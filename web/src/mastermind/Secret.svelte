<!-- @component The secret at the head of the board, under a brass cover until the game is over. -->
<script lang="ts">
  import type { PegSet } from '../../pkg/parlour';
  import Code from './Code.svelte';

  const { set, pegs }: { set: PegSet; pegs: number[] | undefined } = $props();
</script>

<div class="secret" style:--keys={Math.ceil(set.length / 2)}>
  {#if pegs}
    <span class="spoken">The secret was</span>
    <Code {pegs} {set} />
  {/if}
  <div class={['cover', { lifted: pegs }]} aria-hidden="true">
    {#each { length: set.length }, place (place)}<span>?</span>{/each}
  </div>
</div>

<style>
  .secret,
  .cover {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--peg) * 0.2);
    /* This lines its pegs up with those between a row's number and its keys. */
    padding-inline: calc(var(--peg) * 0.72) calc(var(--peg) * (0.46 * var(--keys) + 0.1));
    border-radius: calc(var(--peg) * 0.3);
  }

  .secret {
    position: relative;
    flex: none;
    height: calc(var(--peg) * var(--pitch));
    margin-bottom: calc(var(--peg) * 0.2);
    overflow: hidden;
    background: #0006;
  }

  .cover {
    position: absolute;
    inset: 0;
    background: linear-gradient(#f6d98c, #d9a948 55%, #bd8a2c) #d9a948;
    box-shadow:
      inset 0 1px 0 #fff9,
      inset 0 -2px 0 #0003;
    color: #5a3a10;
    font: 600 calc(var(--peg) * 0.62) / 1 var(--display);
    transition:
      translate 450ms 200ms ease-in,
      visibility 0s 650ms;
  }

  .cover span {
    width: var(--peg);
    text-align: center;
  }

  .lifted {
    translate: 0 -105%;
    visibility: hidden;
  }
</style>
