<!-- @component A feedback in words, beside its marks, so that a newcomer learns what they mean. -->
<script lang="ts">
  import type { Row } from '../../pkg/parlour';

  /** With no feedback it is a legend. */
  const { feedback, marks }: { feedback?: Row; marks: [string, string] } = $props();
</script>

<span class="verdict">
  <span><i class="exact"></i><b>{feedback?.exact}</b> {marks[0]}</span>
  <span><i></i><b>{feedback?.partial}</b> {marks[1]}</span>
</span>

<style>
  .verdict {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;
  }

  i {
    display: inline-block;
    width: 1.3em;
    height: 1.3em;
    margin-right: 0.3em;
    border-radius: 28%;
    background: radial-gradient(closest-side, #4d2e18 42%, var(--ivory) 50% 64%, #4d2e18 72%);
    vertical-align: -0.28em;
  }

  .exact {
    background: radial-gradient(closest-side, var(--brass) 64%, #4d2e18 72%);
  }
</style>
