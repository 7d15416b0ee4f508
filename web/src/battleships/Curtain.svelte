<!-- @component What hides every fleet while two players pass the screen. -->
<script lang="ts">
  import type { Curtain } from '../../pkg/parlour';
  import { rescueFocus } from '../core/keys';

  const { curtain, onlift }: { curtain: Curtain; onlift: () => void } = $props();
</script>

<svelte:head><title>Pass the screen · Parlour</title></svelte:head>

<main>
  <!-- The heading takes the focus, so that a key that is held down lifts nothing. -->
  <h1 tabindex="-1" {@attach rescueFocus}>{curtain.title}</h1>
  <p>{curtain.warning}</p>
  <button class="button" onclick={onlift}>{curtain.lift}</button>
  <a href="#/">Leave for now</a>
</main>

<style>
  main {
    --accent: var(--ivory);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: calc(2 * var(--gap));
    min-height: 100dvh;
    padding: var(--gap);
    text-align: center;
    background:
      radial-gradient(70% 55% at 50% 45%, transparent, #000a),
      repeating-linear-gradient(90deg, #5c1218, #8c232a 1.6rem, #74191f 2.8rem, #5c1218 3.4rem)
        #74191f;
    color: var(--ivory);
    animation: fall 260ms ease-out;
  }

  h1 {
    font-size: clamp(32px, 8vw, 3.5rem);
  }

  main .button,
  main .button:hover {
    margin-block: 0.5rem 1rem;
    padding-inline: 2em;
    border: 0;
    background: var(--brass);
    box-shadow: 0 2px 0 #8d6719;
    color: #21190a;
  }

  a {
    padding: 4px;
  }

  @keyframes fall {
    from {
      translate: 0 -100%;
    }
  }
</style>
