<!-- @component A box over the page, which is a sheet at the foot of a phone. It opens as it appears. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** Its contents, which are given the way to close it. */
    children: Snippet<[close: () => void]>;
  }
  const { title, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  /** Closes it, which gives the focus back to where it was. */
  function close(): void {
    dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  {onclose}
  onclick={(event) => event.target === dialog && close()}
  {@attach (element) => element.showModal()}
>
  <div class="stack">
    <div class="row">
      <h2 {id} class="grow">{title}</h2>
      <IconButton icon="close" label="Close" quiet onclick={close} />
    </div>
    {@render children(close)}
  </div>
</dialog>

<style>
  dialog {
    width: min(30rem, 100%);
    max-width: none;
    max-height: 90dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 22px;
    background: var(--card);
    color: inherit;
    animation: rise 160ms ease-out;
  }

  dialog::backdrop {
    background: #0a0f0d99;
  }

  .stack {
    padding: calc(1.5 * var(--gap)) calc(2.5 * var(--gap))
      max(2.5 * var(--gap), env(safe-area-inset-bottom));
  }

  .row {
    margin-right: calc(var(--gap) * -1.2);
  }

  @media (max-width: 30rem) {
    dialog {
      margin-bottom: 0;
      border-radius: 22px 22px 0 0;
    }
  }
</style>
