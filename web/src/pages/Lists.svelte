<!-- @component A page that is neither the first screen nor a game: a list, or a form. -->
<script lang="ts">
  import { useParlour } from '../core/parlour';
  import Archive from './Archive.svelte';
  import Computer from './Computer.svelte';
  import Games from './Games.svelte';
  import NewGame from './NewGame.svelte';
  import Statistics from './Statistics.svelte';

  const { path, part } = useParlour().router.route;
</script>

{#if part === 'new'}<NewGame />
{:else if path === 'games'}<Games />
{:else if path === 'statistics'}<Statistics />
{:else if path === 'computer'}<Computer />
{:else}<Archive />
{/if}
