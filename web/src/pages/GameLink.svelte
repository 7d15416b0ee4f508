<!-- @component A saved game in a list, which opens as it stands. -->
<script lang="ts">
  import type { ListedGame } from '../../pkg/parlour';
  import { useParlour } from '../core/parlour';
  import { capitalised, dated, dotted, typeset } from '../core/words';
  import Icon from '../kit/Icon.svelte';

  const { game }: { game: ListedGame } = $props();
  const { router } = useParlour();
  const day = $derived(game.day && dated(game.day, { day: 'numeric', month: 'short' }));
</script>

<button class="row grow" onclick={() => router.open(game.request)}>
  <span class="grow">
    <strong>{typeset(game.title)}</strong>
    <span class="soft small">{dotted(capitalised(game.state), ...game.houseRules, day)}</span>
  </span>
  <Icon name={game.isOver ? 'next' : 'play'} />
</button>

<style>
  button {
    width: 100%;
    padding: 0.625rem 0.75rem 0.625rem 1rem;
    border-radius: inherit;
    text-align: left;
  }

  button > span {
    display: grid;
  }
</style>
