<!-- @component The waters that the player fires at, with the aim and any help while there is a turn. -->
<script lang="ts">
  import type { TurnView, WatersView } from '../../pkg/parlour';
  import type { Aiming } from './aiming.svelte';
  import Sea from './Sea.svelte';

  const { waters, turn, aiming }: { waters: WatersView; turn: TurnView | null; aiming: Aiming } =
    $props();
</script>

<Sea
  label="Enemy waters"
  chart={waters.chart}
  recent={waters.recent}
  odds={turn?.heat}
  best={turn?.advice?.best}
  picked={aiming.picked}
  footprint={aiming.footprint}
  bind:aim={() => (turn ? aiming.aim : undefined), (place) => aiming.point(place)}
  followsMouse
  onchoose={turn ? aiming.choose : undefined}
/>
