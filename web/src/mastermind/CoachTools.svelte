<!-- @component The buttons that ask the coach. -->
<script lang="ts">
  import type { CoachView, Help } from '../../pkg/parlour';
  import Tool from '../kit/Tool.svelte';

  const { coach, onask }: { coach: CoachView; onask: (help: Help) => unknown } = $props();
</script>

<div class="row even">
  <Tool icon="count" label="Count" pressed={coach.counts} onclick={() => onask('count')} />
  <Tool icon="grid" label="Grid" pressed={coach.showsGrid} onclick={() => onask('grid')} />
  <Tool icon="warn" label="Warn" pressed={coach.warns} onclick={() => onask('warn')} />
  <Tool icon="bulb" label="Hint" onclick={() => onask('hint')} />
</div>
