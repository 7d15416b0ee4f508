<!-- @component The review of a puzzle: what each guess left, ignored and showed, beside the best one. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import { dotted, percent } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import SkillChart from '../kit/SkillChart.svelte';
  import Text from '../kit/Text.svelte';
  import Working from '../kit/Working.svelte';
  import Code from './Code.svelte';
  import Keys from './Keys.svelte';
  import { scored } from './words';

  const { game }: { game: Game<'codeReview'> } = $props();
  const parlour = useParlour();
  const { set, rows, verdicts, means } = $derived(game.view);
  const { heading } = $derived(game.whole);
  const moves = $derived(
    rows.map((_, place) => {
      const verdict = verdicts[place];
      return { skill: verdict?.skill, luck: verdict && 2 * verdict.luck - 1 };
    }),
  );

  /** Plays on from before the guess at `place`. */
  function tryAgain(place: number): void {
    void game.send(place);
    void parlour.goOn(game);
  }
</script>

<Page title={heading.title} note={dotted(...heading.notes)}>
  <SkillChart {moves} skill={means?.[0] ?? '…'} luck={means?.[1] ?? '…'} />
  <ol class="stack" style:--length={set.length}>
    {#each rows as row, place (place)}
      {const verdict = $derived(verdicts[place])}
      <li class="card">
        <div class="played">
          <Code pegs={row.pegs} {set} />
          <Keys {...row} length={set.length} />
          <span class="spoken">{scored(row, set)}</span>
        </div>
        {#if verdict}
          <div class="figures small">
            <p>
              <strong>{verdict.outcome}</strong><br />
              Skill {percent(verdict.skill)} · luck {percent(verdict.luck)}
            </p>
            <p class="best soft">
              {verdict.isEstimate ? 'Estimated best' : 'Best'}
              <Code pegs={verdict.best} {set} />
            </p>
          </div>
          {#if verdict.lessons.length > 0}
            <div class="lessons small">
              {#each verdict.lessons as [name, text] (name)}<p>
                  <strong>{name}:</strong>
                  <Text {text} />
                </p>{/each}
              <button
                class="button slim"
                aria-label="Try again from here, before guess {place + 1}"
                onclick={() => tryAgain(place)}
              >
                <Icon name="again" />Try again from here
              </button>
            </div>
          {/if}
        {:else if place === verdicts.length}
          <div class="figures small"><Working label="Judging" done={game.done} /></div>
        {/if}
      </li>
    {/each}
  </ol>
  {#each heading.rules as text (text)}<p class="soft small">{text}</p>{/each}
</Page>

<style>
  ol {
    gap: 0.5rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    overflow: hidden;
  }

  .played {
    --peg: min(2.1rem, 54vw / var(--length));
    flex: 1 0 auto;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
    padding: 0.5rem calc(1.75 * var(--gap));
    background: var(--walnut) #4d2e18;
    color: var(--ivory);
  }

  .figures {
    flex: 99 1 17rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 0.5rem;
    padding: 0.5rem 0.875rem;
  }

  .lessons {
    flex: 1 1 100%;
    display: grid;
    justify-items: start;
    gap: 0.4rem;
    padding: 0.625rem 0.875rem 0.75rem;
    border-top: 1px solid var(--line);
  }

  .lessons .button {
    font-size: 1em;
  }

  .best {
    --peg: min(1.3rem, 60vw / var(--length));
  }
</style>
