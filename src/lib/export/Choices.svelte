<script lang="ts" generics="T extends string">
  interface Props {
    legend: string;
    options: readonly { value: T; title: string; hint: string }[];
    value: T;
  }

  let { legend, options, value = $bindable() }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  {#each options as option (option.value)}
    {const hintId = $derived(`${name}-${option.value}`)}
    <label>
      <input
        type="radio"
        {name}
        value={option.value}
        aria-label={option.title}
        aria-describedby={hintId}
        bind:group={value}
      />
      <span>{option.title} <small id={hintId}>{option.hint}</small></span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin: 0 0 16px;
  }

  legend {
    margin-bottom: 6px;
    padding: 0;
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }

  label {
    display: flex;
    gap: 8px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius-card);
    font-weight: 500;
    cursor: pointer;
    transition: border-color var(--quick);
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  label:has(:focus-visible) {
    border-color: transparent;
    box-shadow: var(--ring);
  }

  input {
    flex: none;
    margin: 3px 0 0;
    outline-color: transparent;
    box-shadow: none;
  }

  small {
    display: block;
    font-weight: 400;
    line-height: 16px;
  }
</style>
