<!-- @component The notices, and any question or longer text, over whichever page is open. -->
<script lang="ts">
  import { useParlour } from '../core/parlour';
  import Dialog from './Dialog.svelte';

  const { notices } = useParlour();
  let isYes = false;

  /** Passes on the answer, once the box has given the focus back. */
  function answer(): void {
    notices.question?.answer(isYes);
    isYes = false;
  }
</script>

<aside aria-label="Notices" aria-live="assertive">
  {#each notices.shown as notice (notice)}<p class="notice">{notice}</p>{/each}
</aside>

{#if notices.question}
  {const { text, verb } = $derived(notices.question)}
  <Dialog title={text} onclose={answer}>
    {#snippet children(close)}
      <div class="row even">
        <button class="button" onclick={close}>Cancel</button>
        <button
          class="button primary"
          onclick={() => {
            isYes = true;
            close();
          }}
        >
          {verb}
        </button>
      </div>
    {/snippet}
  </Dialog>
{/if}

{#if notices.letter}
  <Dialog title={notices.letter.title} onclose={() => (notices.letter = undefined)}>
    {#each notices.letter.lines as line, place (place)}<p class="line">{line}</p>{/each}
  </Dialog>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 9;
    inset: calc(env(safe-area-inset-top) + 3.5rem) 0.75rem auto;
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    pointer-events: none;
  }

  .notice {
    max-width: min(30rem, 100%);
    padding: 0.625rem 1rem;
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: 0 6px 24px #0006;
    color: var(--paper);
    font-size: 0.9375rem;
    font-weight: 500;
    animation: rise 160ms ease-out;
  }

  .line {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
