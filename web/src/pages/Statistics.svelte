<!-- @component Games, wins, streaks and a histogram for each kind of game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { StatisticsRow } from '../../pkg/parlour';
  import { useParlour } from '../core/parlour';
  import { capitalised, dotted, percent, typeset } from '../core/words';
  import Page from '../kit/Page.svelte';
  import Histogram from './Histogram.svelte';

  const parlour = useParlour();
  let rows: StatisticsRow[] | undefined = $state.raw();

  onMount(async () => {
    rows = await parlour.read((app) => app.statistics());
  });
</script>

<Page title="Statistics" wide>
  {#if rows?.length === 0}
    <div class="card stack">
      <p>Finish a game, and your wins, streaks and best scores show here.</p>
      <div><a class="button primary" href="#/mastermind">Play Mastermind</a></div>
    </div>
  {/if}
  <ul>
    {#each rows ?? [] as row, place (place)}
      <li class="card stack">
        <div>
          <h2>{typeset(row.name)}</h2>
          <p class="soft small">{capitalised(dotted(...row.settings))}</p>
        </div>
        {#each row.tallies as { games, wins, streak, mean, histogram }, helped (helped)}
          {#if games > 0}
            {#if helped}<h3>With help</h3>{/if}
            <dl>
              <div>
                <dt>Played</dt>
                <dd>{games}</dd>
              </div>
              <div>
                <dt>Won</dt>
                <dd>{percent(wins / games)}</dd>
              </div>
              <div>
                <dt>Streak</dt>
                <dd>{streak[0]}</dd>
              </div>
              <div>
                <dt>Best run</dt>
                <dd>{streak[1]}</dd>
              </div>
              <div>
                <dt>{row.moves}</dt>
                <dd>{mean?.toFixed(1) ?? '–'}</dd>
              </div>
            </dl>
            {#if wins > 0}<Histogram {histogram} moves={row.moves.toLowerCase()} />{/if}
          {/if}
        {/each}
      </li>
    {/each}
  </ul>
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }

  .card {
    padding: 1rem;
  }

  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }

  dl {
    display: flex;
    justify-content: space-between;
    text-align: center;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
  }

  dt {
    color: var(--soft);
    font-size: 0.75rem;
  }

  dd {
    font: 600 1.5rem/1.15 var(--display);
  }
</style>
