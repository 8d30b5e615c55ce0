<!-- The checkbox on a card's face. Once ticked it is clear, and lies over the face's own check. -->
<script lang="ts">
  import type { Card } from '$lib/model/card';
  import { getActions } from '$lib/planning/context';

  const { card, tabindex }: { card: Card; tabindex: number } = $props();
  const actions = getActions();

  function onchange({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    if (actions.setDone([card], box.checked)) box.checked = card.done;
  }
</script>

<!-- A press ticks the card without selecting it. -->
<input
  type="checkbox"
  aria-label="Done"
  checked={card.done}
  {tabindex}
  {onchange}
  onmousedown={(event) => event.preventDefault()}
/>

<style>
  /* The circle is small; its clear border takes the press. It sits on the card's edge. */
  input {
    --reach: 4px;
    position: absolute;
    top: 10px;
    left: -10px;
    z-index: 1;
    box-sizing: content-box;
    width: 16px;
    height: 16px;
    margin: 0;
    border: var(--reach) solid transparent;
    border-radius: 50%;
    outline-offset: calc(1px - var(--reach));
    appearance: none;
    background: var(--surface) padding-box;
    box-shadow: inset 0 0 0 1.5px var(--line-field);
    cursor: pointer;
    touch-action: manipulation;
  }

  input:checked {
    left: 9.5px;
    background: none;
    box-shadow: none;
  }

  input:focus-visible {
    box-shadow: inset 0 0 0 1.5px var(--ink);
  }

  @media (hover: hover) {
    input:hover {
      box-shadow: inset 0 0 0 1.5px var(--ink);
    }
  }

  @media (pointer: coarse) {
    input,
    input:checked {
      --reach: 12px;
      top: 1px;
      left: 2px;
      width: 20px;
      height: 20px;
    }
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
