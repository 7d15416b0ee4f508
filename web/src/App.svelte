<!-- @component The whole app: the page that the address names, and what lies over any page. -->
<script lang="ts">
  import { openFiles } from './core/files';
  import { useParlour } from './core/parlour';
  import Overlays from './kit/Overlays.svelte';
  import Archive from './pages/Archive.svelte';
  import Games from './pages/Games.svelte';
  import Home from './pages/Home.svelte';
  import NewGame from './pages/NewGame.svelte';
  import Play from './pages/Play.svelte';
  import Statistics from './pages/Statistics.svelte';

  /** The pages that are no game, by their paths. */
  const PAGES = new Map([
    ['', Home],
    ['games', Games],
    ['statistics', Statistics],
    ['archive', Archive],
  ]);

  const parlour = useParlour();
  const route = $derived(parlour.router.route);
  const Other = $derived(route.part === 'new' ? NewGame : PAGES.get(route.path));

  $effect.pre(() => {
    if (Other) parlour.show(undefined);
  });

  /** Opens the files that are dropped anywhere. */
  function drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void openFiles(parlour, files);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

{#key route}
  {#if Other}<Other />{:else}<Play />{/if}
{/key}
<Overlays />
