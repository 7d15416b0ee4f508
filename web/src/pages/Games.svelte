<!-- @component Every saved game, any record that can't be used, and export and import. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameList, ListedGame } from '../../pkg/parlour';
  import { pickFiles } from '../browser/transfer';
  import { exportAll, importFiles } from '../core/files';
  import { useParlour } from '../core/parlour';
  import { typeset } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Page from '../kit/Page.svelte';
  import GameLink from './GameLink.svelte';

  const parlour = useParlour();
  let list: GameList | undefined = $state.raw();

  onMount(read);

  /** Reads the list. */
  async function read(): Promise<void> {
    list = await parlour.tryTo((app) => app.games());
  }

  /** Deletes a game, if the player means it. */
  async function remove(game: ListedGame): Promise<void> {
    if (!(await parlour.notices.confirm(typeset(game.deletion), 'Delete'))) return;
    await parlour.tryTo((app) => app.delete(game.key));
    await read();
  }
</script>

<Page title="Games">
  <div class="card stack padded">
    <p class="soft small">
      Your games and statistics are kept in this browser. Export them as a backup, or to import on
      another device. The terminal app's save files import too, and no game is counted twice.
    </p>
    <div class="row even wrap">
      <button class="button" onclick={() => exportAll(parlour)}><Icon name="save" />Export</button>
      <button class="button" onclick={async () => importFiles(parlour, await pickFiles(true))}>
        <Icon name="open" />Import
      </button>
    </div>
  </div>
  {#if list}
    {#each list.groups as [heading, games] (heading)}
      <h2>{heading}</h2>
      <ul class="card" aria-label={heading}>
        {#each games as game, place (place)}
          <li class="row">
            <GameLink {game} />
            <IconButton
              icon="trash"
              label="Delete {game.title}"
              quiet
              onclick={() => remove(game)}
            />
          </li>
        {/each}
      </ul>
    {:else}
      <p class="soft padded">{list.empty}</p>
    {/each}
    {#if list.unusable.length > 0}
      <h2>{list.unusableHeading}</h2>
      <ul class="card" aria-label={list.unusableHeading}>
        {#each list.unusable as [name, sentence] (name)}<li class="padded">{sentence}</li>{/each}
      </ul>
    {/if}
    {#each list.rules as text (text)}<p class="soft small">{text}</p>{/each}
  {/if}
</Page>

<style>
  .padded {
    padding: calc(2 * var(--gap));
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
