<!-- @component The whole app: the page that the address names, and what lies over any page. -->
<script lang="ts">
  import { openFiles } from './core/files';
  import { useParlour } from './core/parlour';
  import NotLoaded from './kit/NotLoaded.svelte';
  import Overlays from './kit/Overlays.svelte';
  import Home from './pages/Home.svelte';
  import Play from './pages/Play.svelte';

  /** The paths of the lists. Like the forms, they are no part of the first download. */
  const LISTS = ['games', 'statistics', 'archive', 'computer'];

  const parlour = useParlour();
  const route = $derived(parlour.router.route);
  const isList = $derived(route.part === 'new' || LISTS.includes(route.path));

  $effect.pre(() => {
    if (isList || route.path === '') parlour.show(undefined);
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
  {#if isList}
    {#await import('./pages/Lists.svelte') then { default: Lists }}
      <Lists />
    {:catch}
      <NotLoaded />
    {/await}
  {:else if route.path === ''}<Home />
  {:else}<Play />{/if}
{/key}
<Overlays />
