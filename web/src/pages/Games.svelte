<!-- @component Every saved game, any record that can't be used, and export and import. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Games, ListedGame } from '../../pkg/parlour';
  import { pickFiles } from '../browser/transfer';
  import { exportAll, importFiles } from '../core/files';
  import { useParlour } from '../core/parlour';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Page from '../kit/Page.svelte';
  import GameLink from './GameLink.svelte';

  const parlour = useParlour();
  let list: Games | undefined = $state.raw();

  onMount(read);

  /** Reads the list. */
  async function read(): Promise<void> {
    list = await parlour.read((app) => app.games());
  }

  /** Deletes a game, if the player means it. */
  async function remove(game: ListedGame): Promise<void> {
    if (!(await parlour.notices.confirm('Delete this game for good?', 'Delete'))) return;
    await parlour.read((app) => app.delete(game.key));
    await read();
  }
</script>

{#snippet group(heading: string, games: ListedGame[])}
  {#if games.length > 0}
    <h2>{heading}</h2>
    <ul class="card" aria-label={heading}>
      {#each games as game, place (place)}
        <li class="row">
          <GameLink {game} />
          <IconButton icon="trash" label="Delete {game.title}" quiet onclick={() => remove(game)} />
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<Page title="Games">
  <div class="card stack padded">
    <p class="soft small">
      Your games and statistics are kept in this browser. Export them as a backup, or to import on
      another device. The terminal app's save files import too, and no game is counted twice.
    </p>
    <div class="row even">
      <button class="button" onclick={() => exportAll(parlour)}><Icon name="save" />Export</button>
      <button class="button" onclick={async () => importFiles(parlour, await pickFiles(true))}>
        <Icon name="open" />Import
      </button>
    </div>
  </div>
  {#if list}
    {@render group(
      'Unfinished',
      list.games.filter((game) => !game.isFinished),
    )}
    {@render group(
      'Finished',
      list.games.filter((game) => game.isFinished),
    )}
    {#if list.games.length === 0}
      <p class="soft padded">Nothing here yet. A game is listed from its first move.</p>
    {/if}
    {#if list.unusable.length > 0}
      <h2>Left as they are</h2>
      <ul class="card" aria-label="Unusable records">
        {#each list.unusable as sentence (sentence)}<li class="padded">{sentence}</li>{/each}
      </ul>
    {/if}
  {/if}
</Page>

<style>
  .padded {
    padding: 1rem;
  }

  h2 {
    margin: 0.5rem 0 -0.375rem;
  }

  li.row {
    gap: 0;
    padding-right: 0.25rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }
</style>
