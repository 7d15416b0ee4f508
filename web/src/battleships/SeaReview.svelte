<!-- @component The review of a raid or a duel: the odds before each shot, and what it was worth. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { ARROWS, shortcuts } from '../core/keys';
  import { dotted, percent } from '../core/words';
  import IconButton from '../kit/IconButton.svelte';
  import Screen from '../kit/Screen.svelte';
  import SkillChart from '../kit/SkillChart.svelte';
  import Working from '../kit/Working.svelte';
  import { shapeOf } from './Frame.svelte';
  import Legend from './Legend.svelte';
  import Sea from './Sea.svelte';

  const { game }: { game: Game<'seaReview'> } = $props();
  const { moves, judged, skill, luck, loss, giveaway, chosen, chart, heat } = $derived(game.view);
  const move = $derived(moves[chosen]);
  const lucks = $derived(moves.map(({ luck }) => luck ?? 0));
  const widest = $derived(Math.max(1, ...lucks.map(Math.abs)));

  /** Looks at another move. */
  function look(at: number): void {
    void game.send(Math.max(0, at));
  }

  /** Steps through the moves with the arrows, and tells whether the key is one. */
  function press(key: string): boolean {
    const step = ARROWS[key];
    if (step) look(chosen + step[0] + step[1]);
    return step !== undefined;
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

<Screen {game} shape={shapeOf(chart)}>
  {#snippet stage()}
    <Sea
      label="The board before this move"
      {chart}
      odds={heat}
      footprint={move?.tiles}
      best={move?.best}
    />
  {/snippet}

  {#snippet info()}
    <Legend {heat} {chart} />
    <div class="status" role="status">
      {#if move}
        <strong>{move.sentence}</strong>
        {#if move.skill !== null}<p>
            {dotted(`Skill ${percent(move.skill)}`, move.advice)}
          </p>{/if}
        {#if move.stakes}<p class="small">{move.stakes}</p>{/if}
      {/if}
    </div>
    {#if loss}
      <div class="row">
        <p class="grow small" aria-live="polite">{loss}</p>
        {#if giveaway !== null && giveaway !== chosen}
          <button class="button" onclick={() => look(giveaway)}>Show</button>
        {/if}
      </div>
    {/if}
    <SkillChart
      moves={moves.map((it) => ({ skill: it.skill, luck: (it.luck ?? 0) / widest }))}
      skill={skill ?? '…'}
      luck={luck ?? '…'}
      {chosen}
    />
    {#if judged < moves.length}<Working label="Judging" done={judged / moves.length} />{/if}
  {/snippet}

  {#snippet controls()}
    <div class="row">
      <IconButton icon="back" label="Earlier move" onclick={() => look(chosen - 1)} />
      <input
        class="grow"
        type="range"
        aria-label="Move"
        min="1"
        max={moves.length}
        value={chosen + 1}
        oninput={({ currentTarget }) => look(currentTarget.valueAsNumber - 1)}
      />
      <IconButton icon="next" label="Later move" onclick={() => look(chosen + 1)} />
    </div>
  {/snippet}
</Screen>

<style>
  input {
    width: 0;
    height: var(--touch);
  }
</style>
