<!-- @component A review at a glance: each move's skill as a column, and its luck above or below a line. -->
<script lang="ts" module>
  /** One move, with its skill from 0 to 1 and its luck from -1 to 1, once it is judged. */
  export interface Judged {
    skill: number | null | undefined;
    luck: number | null | undefined;
  }
</script>

<script lang="ts">
  interface Props {
    moves: Judged[];
    /** What the whole game comes to, in words. */
    skill: string;
    luck: string;
    chosen?: number;
  }
  const { moves, skill, luck, chosen }: Props = $props();
</script>

<figure class="card" style:--between={moves.length > 24 ? '0.5%' : '1.5%'}>
  <p><span class="soft">Skill</span> <strong>{skill}</strong></p>
  <div aria-hidden="true">
    {#each moves as move, place (place)}
      <span class={{ chosen: place === chosen }}>
        <i class="skill" style:scale="1 {move.skill ?? 0}"></i>
      </span>
    {/each}
  </div>
  <p><span class="soft">Luck</span> <strong>{luck}</strong></p>
  <div class="signed" aria-hidden="true">
    {#each moves as move, place (place)}
      <span class={{ chosen: place === chosen }}>
        <i class="luck" style:scale="1 {move.luck ?? 0}"></i>
      </span>
    {/each}
  </div>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--gap) calc(1.5 * var(--gap));
    padding: calc(1.25 * var(--gap)) calc(1.75 * var(--gap));
  }

  p {
    display: grid;
    min-width: 4.3em;
    font-size: 0.8125em;
    line-height: 1.15;
  }

  strong {
    font: 600 min(1.6em, 5vmin) / 1.1 var(--display);
    white-space: nowrap;
  }

  div {
    display: flex;
    gap: var(--between);
    height: clamp(20px, 16dvh - 64px, 6rem);
  }

  div span {
    position: relative;
    flex: 1;
    border-radius: 3px;
    background: var(--sunken);
  }

  .signed span {
    background: linear-gradient(var(--soft) 0 0) center / 100% 1px no-repeat var(--sunken);
  }

  .chosen {
    z-index: 1;
    outline: 2px solid var(--ink);
  }

  i {
    position: absolute;
    inset: 0;
    border-radius: 3px 3px 0 0;
    background: var(--accent);
    transform-origin: bottom;
    transition: scale 250ms ease-out;
  }

  .luck {
    bottom: 50%;
    background: var(--luck);
  }

  @media (max-height: 600px) {
    p {
      grid-auto-flow: column;
      align-items: baseline;
      justify-content: space-between;
      gap: 0.375rem;
    }
  }
</style>
