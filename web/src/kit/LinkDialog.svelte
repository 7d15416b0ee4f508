<!-- @component A box to paste a link into: one from a terminal, or one that an installed app never gets. -->
<script lang="ts">
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import { messageOf } from '../core/words';
  import Dialog from './Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const parlour = useParlour();
  let text = $state('');
  let failure = $state('');

  /** Goes to the link, or shows why it can't be. */
  async function open(event: SubmitEvent, close: () => void): Promise<void> {
    event.preventDefault();
    try {
      const { mode, options } = (await parlour.engines.app()).requestOf(text);
      close();
      parlour.router.go(address(mode, options));
    } catch (error) {
      failure = messageOf(error);
    }
  }
</script>

<Dialog title="Open a link" {onclose}>
  {#snippet children(close)}
    <form class="stack" onsubmit={(event) => open(event, close)}>
      <label class="stack">
        Paste a link, or the whole message that it came in.
        <textarea rows="3" spellcheck="false" bind:value={text}></textarea>
      </label>
      {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
      <button class="button primary">Open</button>
    </form>
  {/snippet}
</Dialog>

<style>
  textarea {
    padding: 0.5em 0.75em;
    border: 1px solid var(--soft);
    border-radius: calc(var(--radius) - 4px);
    background: var(--card);
    color: inherit;
    font: inherit;
    resize: none;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
