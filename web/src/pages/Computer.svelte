<!-- @component What the computer has learnt of the player's fleets, and the way to make it forget. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Knowledge } from '../../pkg/parlour';
  import Sea from '../battleships/Sea.svelte';
  import { useParlour } from '../core/parlour';
  import { typeset } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';

  const parlour = useParlour();
  let knowledge: Knowledge | undefined = $state.raw();

  onMount(read);

  /** Reads what it knows. */
  async function read(): Promise<void> {
    knowledge = await parlour.tryTo((app) => app.knowledge());
  }

  /** Has it forget, if the player means it. */
  async function forget(question: string): Promise<void> {
    if (!(await parlour.notices.confirm(question, 'Forget'))) return;
    await parlour.tryTo((app) => app.forget());
    await read();
  }
</script>

<Page title={knowledge?.title ?? 'The computer'}>
  {#if knowledge}
    {const { setups, empty, forgetting, rules } = $derived(knowledge)}
    {#each setups as { name, sentences, chart, heat } (name)}
      <section class="card" aria-label={name}>
        <div class="stack">
          <h2>{typeset(name)}</h2>
          {#each sentences as sentence (sentence)}<p>{sentence}</p>{/each}
        </div>
        <div class="sea"><Sea label="How often you used each tile" {chart} odds={heat} /></div>
      </section>
    {:else}
      <section class="card"><p>{empty}</p></section>
    {/each}
    {#if setups.length > 0}
      <div>
        <button class="button" onclick={() => forget(forgetting)}>
          <Icon name="trash" />Make it forget
        </button>
      </div>
    {/if}
    {#each rules as text (text)}<p class="soft small">{text}</p>{/each}
  {/if}
</Page>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 1rem;
    padding: calc(2 * var(--gap));
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .sea {
    aspect-ratio: 1;
  }
</style>
