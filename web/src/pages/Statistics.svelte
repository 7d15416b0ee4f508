<!-- @component Games, wins, streaks, a histogram and any skill for each kind of game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Statistics } from '../../pkg/parlour';
  import { useParlour } from '../core/parlour';
  import { capitalised, dotted, typeset } from '../core/words';
  import Page from '../kit/Page.svelte';
  import SkillTrend from '../kit/SkillTrend.svelte';
  import Tally from '../kit/Tally.svelte';

  const parlour = useParlour();
  let statistics: Statistics | undefined = $state.raw();

  onMount(async () => {
    statistics = await parlour.tryTo((app) => app.statistics());
  });
</script>

<Page title="Statistics" wide>
  {#if statistics?.rows.length === 0}
    <div class="card stack">
      <p>{statistics.empty}</p>
      <div><a class="button primary" href="#/mastermind">Play Mastermind</a></div>
    </div>
  {/if}
  <ul>
    {#each statistics?.rows ?? [] as row, place (place)}
      <li class="card stack">
        <div>
          <h2>{typeset(row.name)}</h2>
          <p class="soft small">{capitalised(typeset(dotted(...row.settings)))}</p>
        </div>
        {#each row.tallies as tally, helped (tally.heading)}
          {#if tally.figures.length > 0}
            {#if helped}<h3>{tally.heading}</h3>{/if}
            <Tally {tally} />
            {#if tally.skill}<SkillTrend skill={tally.skill} />{/if}
          {/if}
        {/each}
      </li>
    {/each}
  </ul>
  {#if statistics?.rows.length}
    {#each statistics.rules as text (text)}<p class="soft small">{text}</p>{/each}
  {/if}
  <div><a class="button" href="#/computer">What the computer knows</a></div>
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }

  .card {
    padding: calc(2 * var(--gap));
  }

  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }
</style>
