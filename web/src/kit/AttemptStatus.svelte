<!-- @component How a riddle or a solitaire stands: a check, a hint, or the ending with any daily record. -->
<script lang="ts">
  import type { AttemptView } from '../../pkg/parlour';
  import DailyRecord from './DailyRecord.svelte';
  import Remark from './Remark.svelte';

  /** `prompt` shows while there is nothing else to say. */
  const { attempt, prompt }: { attempt: AttemptView; prompt: string } = $props();
</script>

<div class="status" role="status">
  {#if attempt.verdict}
    <Remark remark={attempt.verdict} isHeadline />
  {:else}
    {#each attempt.remarks as remark (remark.text)}<Remark {remark} />{:else}<p>{prompt}</p>{/each}
  {/if}
</div>
{#if attempt.verdict && attempt.daily}<DailyRecord daily={attempt.daily} />{/if}
