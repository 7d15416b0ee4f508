<!-- @component A match between its steps: the score, whose move it is, the link, and the rounds. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import Icon from '../kit/Icon.svelte';
  import LinkDialog from '../kit/LinkDialog.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';

  const { game }: { game: Game<'lobby'> } = $props();

  const parlour = useParlour();
  const { score, status, advice, onward, sending, rounds, nameLength } = $derived(game.view);

  /** The name as it is typed. The match keeps it without the spaces at its ends. */
  let name = $state(untrack(() => game.view.name));
  let isNaming = $state(untrack(() => game.view.asksName));
  let isOpening = $state(false);

  const actions: (Action | false)[] = $derived([
    { icon: 'open', label: 'Open a link', run: () => (isOpening = true) },
    !isNaming && { icon: 'pencil', label: 'Change your name', run: () => (isNaming = true) },
  ]);

  /** Opens the review of one side's attack in a round. */
  async function review(round: number, side: number): Promise<void> {
    if (await game.sendOnce({ choose: [round, side] })) parlour.router.enter('review');
  }
</script>

<Screen {game} {actions} shape={1}>
  {#snippet stage()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
    <section class="card" aria-label="The match" tabindex="0">
      <dl>
        {#each score as [player, wins], side (side)}
          <div>
            <dt><bdi>{player}</bdi></dt>
            <dd>{wins}</dd>
          </div>
        {/each}
      </dl>
      {#if isNaming}
        <label class="row">
          <strong>Your name</strong>
          <input
            type="text"
            autocomplete="nickname"
            maxlength={nameLength}
            bind:value={name}
            oninput={() => game.send({ name })}
          />
        </label>
      {/if}
      {#each rounds as { number, title, attacks } (number)}
        <div class="round">
          <h2>{title}</h2>
          {#each attacks as { side, sentence, canReview } (side)}
            <div class="row">
              <p class="grow small">{sentence}</p>
              {#if canReview}
                <button
                  class="button slim"
                  aria-label="Review: {sentence}"
                  onclick={() => review(number, side)}
                >
                  Review
                </button>
              {/if}
            </div>
          {/each}
        </div>
      {/each}
    </section>
  {/snippet}

  {#snippet info()}
    <div class="status" role="status">
      <Remark remark={status} isHeadline />
      <p>{advice}</p>
    </div>
  {/snippet}

  {#snippet controls()}
    {#if sending}
      <div class="row even">
        {#if !onward}
          <button class="button" onclick={() => (isOpening = true)}>Open a link</button>
        {/if}
        <button class={['button', { primary: !onward }]} onclick={() => parlour.share(game)}>
          <Icon name="share" />{sending}
        </button>
      </div>
    {/if}
    {#if onward}
      <button class="button primary" onclick={() => parlour.goOn(game)}>{onward}</button>
    {/if}
  {/snippet}
</Screen>

{#if isOpening}<LinkDialog onclose={() => (isOpening = false)} />{/if}

<style>
  section {
    position: relative;
    top: 50%;
    max-width: 34rem;
    max-height: 100%;
    margin: auto;
    overflow: hidden auto;
    translate: 0 -50%;
    scrollbar-width: thin;
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding: calc(2 * var(--gap)) 0;
    background: var(--walnut) #4d2e18;
    color: var(--ivory);
    text-align: center;
  }

  dl > div {
    display: grid;
    align-content: space-between;
    padding-inline: var(--gap);
  }

  dl > div + div {
    border-left: 1px solid #ffffff38;
  }

  dt {
    font-weight: 600;
  }

  dd {
    color: var(--brass);
    font: 600 min(4rem, 14vmin) / 1.1 var(--display);
  }

  label,
  .round {
    padding: calc(1.5 * var(--gap)) calc(2 * var(--gap));
  }

  label strong {
    flex: none;
  }

  .round {
    display: grid;
    gap: var(--gap);
    border-top: 1px solid var(--line);
  }

  h2 {
    font-size: 1.0625em;
  }

  .round .button {
    flex: none;
  }
</style>
