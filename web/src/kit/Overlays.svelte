<!-- @component The notices, and any question or longer text, over whichever page is open. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keepFocus } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';
  import Text from './Text.svelte';

  const { notices, router } = useParlour();
  let isYes = false;
  let height = $state(0);

  // A question is about its own page.
  $effect(() => {
    void router.route;
    untrack(() => notices.question?.answer(false));
  });

  // A page's bar grows to the height of the notices, so that they never cover what they are about.
  $effect(() => document.documentElement.style.setProperty('--notices', `${height}px`));

  /** Passes on the answer, once the box has given the focus back. */
  function answer(): void {
    notices.question?.answer(isYes);
    isYes = false;
  }
</script>

<svelte:window onpopstate={() => (notices.letter = undefined)} />

<aside aria-label="Notices" aria-live="assertive" bind:clientHeight={height}>
  {#each notices.shown as notice (notice)}
    <button
      class="notice row"
      title="Dismiss"
      onmousedown={keepFocus}
      onclick={() => notices.dismiss(notice)}
    >
      <span class="grow"><Text text={notice} /></span><Icon name="close" />
    </button>
  {/each}
</aside>

{#if notices.question}
  {const { text, verb } = $derived(notices.question)}
  <Dialog title={text} onclose={answer}>
    {#snippet children(close)}
      <div class="row even wrap">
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
    inset: env(safe-area-inset-top) var(--gap) auto;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }

  .notice {
    max-width: min(30rem, 100%);
    min-height: calc(var(--touch) - 8px);
    margin-top: 3px;
    padding: 0.3em 0.6em 0.3em 0.9em;
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: 0 6px 24px #0006;
    color: var(--paper);
    font-size: min(0.9375rem, 4.2vmin + 1px);
    font-weight: 500;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
    pointer-events: auto;
    animation: rise 160ms ease-out;
  }

  .line {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
