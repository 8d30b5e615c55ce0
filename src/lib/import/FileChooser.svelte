<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';

  let { problem, onchoose }: { problem?: string; onchoose: (file: File) => void } = $props();

  let hovering = $state(false);
</script>

<!-- The input covers the whole box, so the browser itself takes a dropped file. -->
<div class={['box', { hovering }]}>
  <FileUp size={20} color="var(--muted)" />
  <strong aria-hidden="true">Choose a file</strong>
  <span id="import-limits">CSV or Tack’s JSON, up to 10 MB and 20,000 rows</span>
  <input
    type="file"
    aria-label="Choose a file"
    aria-describedby="import-limits"
    accept=".csv,.tsv,.txt,.json,text/csv,application/json"
    ondragenter={() => (hovering = true)}
    ondragleave={() => (hovering = false)}
    ondrop={() => (hovering = false)}
    onchange={({ currentTarget: input }) => {
      const file = input.files?.[0];
      if (file) onchoose(file);
      input.value = '';
    }}
    {@attach (input) => input.focus()}
  />
</div>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<p>
  A CSV file needs a column headed Title. Day, Description, Label, Assignee, Checklist and Done are
  optional. You see what will be added first.
</p>

<style>
  .box {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 2px;
    padding: 32px 16px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-card);
    background: var(--canvas);
    text-align: center;
    text-wrap: balance;
    transition: background-color var(--quick);
  }

  .box:hover,
  .hovering {
    background: var(--wash);
  }

  .box:has(:focus-visible) {
    border-color: transparent;
    outline: 1px solid transparent;
    box-shadow: var(--ring);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }

  strong {
    margin-top: 6px;
    font-weight: 500;
  }

  span,
  p {
    color: var(--muted);
    font-size: var(--text-control);
  }

  p {
    margin-top: 12px;
  }

  .problem {
    color: var(--danger);
  }
</style>
