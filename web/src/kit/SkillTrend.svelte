<!-- @component The skill of the latest games, as a column for each. -->
<script lang="ts">
  import type { Skill } from '../../pkg/parlour';

  const { skill }: { skill: Skill } = $props();
</script>

<figure>
  <div role="img" aria-label="Skill in each game, oldest first: {skill.games.join('%, ')}%">
    {#each skill.games as share, place (place)}<i style:height="{share}%"></i>{/each}
  </div>
  <figcaption class="soft">{skill.trend}</figcaption>
</figure>

<style>
  figure {
    font-size: min(0.75em, 4.6vw);
    text-align: center;
  }

  div {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 3rem;
    border-radius: 5px;
    background: var(--sunken);
    overflow: hidden;
  }

  i {
    flex: 0 1 1.25rem;
    border-radius: 3px 3px 0 0;
    background: var(--luck);
  }
</style>
