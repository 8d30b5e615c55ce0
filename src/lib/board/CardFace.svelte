<!-- How a card looks. What it does is CardItem's job. -->
<script lang="ts">
  import type { Card } from '$lib/model/card';
  import { ruleName } from '$lib/model/repeat';
  import { getBoard } from '$lib/sync/synced-board.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import LabelTag from '$lib/ui/LabelTag.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    card: Card;
    /** Stands in for the title while it is being edited. */
    editor?: Snippet;
    /** Stands in for the assignee's avatar. */
    picker?: Snippet;
  }

  let { card, editor, picker }: Props = $props();

  const board = getBoard();
  const assignee = $derived(board.member(card.assigneeId));
  const items = $derived(card.checklist.length);
  const ticked = $derived(card.checklist.filter((item) => item.done).length);
</script>

<div class={['face', { done: card.done }]} data-label={card.label}>
  {#if card.done}
    <svg class="check" viewBox="0 0 16 16" role="img" aria-label="Done">
      <circle cx="8" cy="8" r="7.5" /><path d="m4.8 8.2 2.2 2.2 4.2-4.6" />
    </svg>
  {/if}
  {#if editor}
    <div class="title">{@render editor()}</div>
  {:else}
    <bdi class="title"><span data-title>{card.title}</span></bdi>
  {/if}
  {#if card.label || assignee || items > 0 || card.description || card.repeat}
    <div class="facts">
      {#if card.label}<LabelTag label={card.label} />{/if}
      {#if card.description}
        <svg viewBox="0 0 16 16" role="img" aria-label="Has a description">
          <path d="M2.5 4h11M2.5 8h11M2.5 12h6" />
        </svg>
      {/if}
      {#if items > 0}
        <span class="progress">
          <svg viewBox="0 0 16 16" role="img" aria-label="Checklist">
            <rect x="2" y="2" width="12" height="12" rx="3" /><path d="m5.5 8.2 1.8 1.8 3.2-3.7" />
          </svg>{ticked}/{items}
        </span>
      {/if}
      {#if card.repeat}
        {const words = $derived(`Repeats ${ruleName(card.repeat.rule).toLowerCase()}`)}
        <span class="repeat" role="img" aria-label={words} title={words}>
          <svg viewBox="0 0 16 16">
            <path d="M2.5 7.5V7a3 3 0 0 1 3-3h8l-2-2M13.5 8.5V9a3 3 0 0 1-3 3h-8l2 2" />
          </svg>
        </span>
      {/if}
    </div>
  {/if}
  <span class="assignee">
    {#if picker}{@render picker()}{:else if assignee}<Avatar member={assignee} />{/if}
  </span>
</div>

<style>
  .face {
    position: relative;
    min-height: 44px;
    padding: 11px 10px 11px 13px;
    border: 1px solid var(--line);
    border-radius: var(--radius-card);
    background: var(--card-fill, var(--surface)) 0 0 / 3px 100% no-repeat;
    /* The label's edge. As a background it follows the corners with no clip of its own. */
    background-image: linear-gradient(
      color-mix(in srgb, var(--label) var(--edge-strength, 100%), transparent) 0 0
    );
  }

  .title {
    display: flow-root;
    /* Room for the card's menu. */
    margin-right: 20px;
    overflow-wrap: anywhere;
  }

  .done .title {
    color: var(--card-faint, var(--muted));
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 8px;
    min-height: 22px;
    /* Room for the avatar. */
    margin: 8px 28px -2px 0;
    color: var(--card-faint, var(--muted));
    font-size: var(--text-small);
  }

  .progress,
  .repeat {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  .assignee {
    --size: 24px;
    position: absolute;
    right: 7px;
    bottom: 8px;
    display: flex;
  }

  .assignee :global(.avatar) {
    font-size: calc(var(--size) * 0.44);
  }

  svg {
    width: 14px;
    height: 14px;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .check {
    float: left;
    width: 15px;
    height: 20px;
    margin-right: 7px;
    stroke: var(--surface);
  }

  .check circle {
    fill: var(--muted);
    stroke: none;
  }

  /* A finger needs 44 px for each of the checkbox, the menu and the avatar below it. */
  @media screen and (pointer: coarse) {
    .face {
      min-height: 46px;
      padding: 12px 10px 12px 44px;
    }

    .title {
      margin-right: 32px;
    }

    .facts {
      min-height: 28px;
      margin: 16px 36px -2px 0;
    }

    .assignee {
      --size: 28px;
      bottom: 10px;
    }

    .check {
      position: absolute;
      top: 12px;
      left: 13px;
      width: 20px;
    }
  }
</style>
