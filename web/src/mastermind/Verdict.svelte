<!-- @component A feedback in words, beside its marks, so that a newcomer learns what they mean. -->
<script lang="ts">
  import type { Row } from '../../pkg/parlour';
  import Text from '../kit/Text.svelte';

  /** With no feedback it is a legend. */
  const { feedback, marks }: { feedback?: Row; marks: [string, string] } = $props();
</script>

<span class="verdict">
  <span><span aria-hidden="true"><Text text="●" /></span> <b>{feedback?.exact}</b> {marks[0]}</span>
  <span>
    <span aria-hidden="true"><Text text="○" /></span> <b>{feedback?.partial}</b>
    {marks[1]}
  </span>
</span>

<style>
  .verdict {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
  }
</style>
